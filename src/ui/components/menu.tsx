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

interface MenuProps {
  items: MenuItem[];
  selected: number;
  height: number;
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

/** Where `height` is too little nothing wraps, and the menu scrolls to keep the chosen row in sight. */
export function Menu({ items, selected, height }: MenuProps): ReactElement {
  const hasRoom = items.length + items.filter(({ wraps }) => wraps).length <= height;
  const first = Math.max(0, selected + 1 - height);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {items.slice(first, first + height).map((item, index) => (
        <MenuRow
          key={index}
          item={hasRoom ? item : { ...item, wraps: false }}
          isSelected={first + index === selected}
        />
      ))}
    </Box>
  );
}
