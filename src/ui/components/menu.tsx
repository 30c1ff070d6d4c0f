import { Box, Text } from 'ink';
import type { ReactElement } from 'react';

export interface MenuItem {
  /** The key that opens it at once. */
  shortcut?: string;
  label: string;
  about: string;
  /** Its text goes on in a second row, where others are cut short. */
  wraps?: boolean;
}

function MenuRow({ item, isSelected }: { item: MenuItem; isSelected: boolean }): ReactElement {
  return (
    <Box>
      <Box width={19} flexShrink={0}>
        <Text bold={isSelected} color={isSelected ? 'cyan' : undefined}>
          {isSelected ? '›' : ' '} <Text dimColor={!isSelected}>{item.shortcut ?? ' '}</Text> {item.label}
        </Text>
      </Box>
      <Text dimColor={!isSelected} wrap={item.wraps ? 'wrap' : 'truncate-end'}>
        {item.about}
      </Text>
    </Box>
  );
}

export function Menu({ items, selected }: { items: MenuItem[]; selected: number }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {items.map((item, index) => (
        <MenuRow key={index} item={item} isSelected={index === selected} />
      ))}
    </Box>
  );
}
