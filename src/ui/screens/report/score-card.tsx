import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { percentOf, type Score } from '../../../trainer/review/scores.ts';
import { bar, pointsOf } from '../../text/figures.ts';

export interface ScoreCardProps {
  verdict: string;
  /** The time taken, and how the attempt ended. */
  circumstances: string;
  domains: (Score & { title: string })[];
  advice: string;
}

const BAR_WIDTH = 20;

function DomainRow({ title, ...score }: Score & { title: string }): ReactElement {
  return (
    <Box columnGap={2}>
      <Box width={36} flexShrink={1}>
        <Text wrap="truncate-end">{title}</Text>
      </Box>
      <Box flexShrink={0}>
        <Text>
          {bar(score, BAR_WIDTH)} {`${percentOf(score)}%`.padStart(4)}{' '}
          <Text dimColor>{pointsOf(score).padStart(7)}</Text>
        </Text>
      </Box>
    </Box>
  );
}

export function ScoreCard({ verdict, circumstances, domains, advice }: ScoreCardProps): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text bold>{verdict}</Text>
      <Text dimColor>{circumstances}</Text>
      {domains.length > 0 && (
        <Box flexDirection="column" marginTop={1}>
          {domains.map((domain) => (
            <DomainRow key={domain.title} {...domain} />
          ))}
        </Box>
      )}
      {advice !== '' && (
        <Box marginTop={1}>
          <Text>
            <Text bold>Practise next (p):</Text> {advice}
          </Text>
        </Box>
      )}
    </Box>
  );
}
