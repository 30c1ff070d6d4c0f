import { Box, Text, type TextProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { FILL } from '../hooks/use-box-size.ts';
import { useNavigation, useServices } from '../hooks/use-services.ts';
import { useKeys } from '../input/use-keys.ts';
import type { Notice } from '../navigation/navigator.ts';
import { visible } from '../text/visible.ts';
import { Footer } from './footer.tsx';
import { Header, type HeaderProps } from './header.tsx';

export interface ScreenProps extends HeaderProps {
  /** Takes the whole width, where other screens get a rule and a margin. */
  isFullWidth?: boolean;
  /** Words that can be typed, to be shown beside the keys. */
  words?: readonly string[];
  children: ReactNode;
}

const NOTICE_STYLES: Record<Notice['kind'], TextProps> = {
  information: { color: 'cyan' },
  warning: { bold: true },
  error: { color: 'red' },
};

const RULE_ABOVE = {
  borderStyle: 'single',
  borderDimColor: true,
  borderBottom: false,
  borderLeft: false,
  borderRight: false,
  paddingX: 2,
} as const;

/** What every screen is made of: the header, its own body, a notice if there is one, and the hints. */
export function Screen({ isFullWidth, words, children, ...header }: ScreenProps): ReactElement {
  const { host } = useServices();
  const { notice } = useNavigation();
  useKeys([
    { keys: ['ctrl-z'], does: 'suspend the trainer; the clock runs on', quiet: true, run: () => host.suspend() },
  ]);
  return (
    <>
      <Header {...header} />
      <Box {...FILL} {...(isFullWidth ? {} : RULE_ABOVE)}>
        {children}
      </Box>
      {notice && (
        <Box flexShrink={0} paddingX={1}>
          <Text {...NOTICE_STYLES[notice.kind]}>{visible(notice.text)}</Text>
        </Box>
      )}
      <Footer words={words} />
    </>
  );
}
