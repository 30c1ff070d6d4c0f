import { useStdin } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useContext } from 'react';
import type { Key } from '../input/key-decoder.ts';
import { HasKeysContext, useKeys } from '../input/use-keys.ts';
import { ESC } from '../text/style.ts';
import { visible } from '../text/visible.ts';

interface TextFieldProps {
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  maxLength?: number;
}

const FIELD_KEYS = new Map([
  ['left', `${ESC}[D`],
  ['right', `${ESC}[C`],
  ['backspace', '\u007f'],
]);

/** ink-text-input, with the keys that no binding has taken, pastes, Ctrl-U and Ctrl-W. */
export function TextField({ value, onChange, placeholder, maxLength = 60 }: TextFieldProps): ReactElement {
  const { stdin } = useStdin();
  const hasKeys = useContext(HasKeysContext);

  function type({ name, text }: Key): void {
    const input = FIELD_KEYS.get(name) ?? visible(text.replace(/\s+/g, ' ')).slice(0, maxLength - value.length);
    if (name === 'ctrl-u') onChange('');
    else if (name === 'ctrl-w') onChange(value.replace(/\S*\s*$/, ''));
    else if (input !== '') stdin.write(input);
  }

  useKeys([], { onOther: type, oneAtATime: true });
  return <TextInput value={value} onChange={onChange} placeholder={placeholder} focus={hasKeys} />;
}
