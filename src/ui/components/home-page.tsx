import { Box, Text } from 'ink';
import type { ReactElement } from 'react';

export interface MenuItem {
  /** The key that opens it at once. */
  shortcut?: string;
  label: string;
  about: string;
}

interface HomePageProps {
  items: MenuItem[];
  selected: number;
  /** A line on how far the learner has come. */
  standing: string;
  problems: string[];
}

function MenuRow({ item, isSelected }: { item: MenuItem; isSelected: boolean }): ReactElement {
  return (
    <Box>
      <Box width={17} flexShrink={0}>
        <Text bold={isSelected} color={isSelected ? 'cyan' : undefined}>
          {isSelected ? '›' : ' '} <Text dimColor={!isSelected}>{item.shortcut ?? ' '}</Text> {item.label}
        </Text>
      </Box>
      <Text dimColor={!isSelected} wrap="truncate-end">
        {item.about}
      </Text>
    </Box>
  );
}

export function HomePage({ items, selected, standing, problems }: HomePageProps): ReactElement {
  return (
    <Box flexDirection="column" rowGap={1} paddingTop={1} width="100%">
      <Box flexDirection="column">
        <Text bold>Practise for the CKA with real kubectl and YAML, on a simulated cluster.</Text>
        <Text dimColor>{standing}</Text>
      </Box>
      <Box flexDirection="column">
        {items.map((item, index) => (
          <MenuRow key={index} item={item} isSelected={index === selected} />
        ))}
      </Box>
      {problems.length > 0 && <Text color="yellow">{problems.map((problem) => `! ${problem}`).join('\n')}</Text>}
    </Box>
  );
}
