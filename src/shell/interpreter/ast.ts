import type { CommandNode, SimpleCommandNode, WordNode } from 'just-bash';

// just-bash exports only the top of its syntax tree; the other nodes are reached from there.
export type Command<Type> = Extract<CommandNode, { type: Type }>;
export type WordPart = WordNode['parts'][number];
export type Part<Type> = Extract<WordPart, { type: Type }>;
export type Redirection = SimpleCommandNode['redirections'][number];
export type Assignment = SimpleCommandNode['assignments'][number];
export type Arithmetic = Command<'ArithmeticCommand'>['expression']['expression'];
export type Condition = Command<'ConditionalCommand'>['expression'];
export type ParameterOperation = NonNullable<Part<'ParameterExpansion'>['operation']>;
