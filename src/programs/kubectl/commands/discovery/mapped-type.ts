import type { ResourceType } from '../../../../kube/api/resource-types.ts';
import { attempt, PlainError } from '../../errors.ts';
import { typeNamed } from '../../resources/type-names.ts';

/** As `typeNamed`, for the commands that report an unknown type without `error: ` in front. */
export function mappedType(types: readonly ResourceType[], typed: string): ResourceType {
  const type = attempt(() => typeNamed(types, typed));
  if (type instanceof Error) throw new PlainError(type.message);
  return type;
}
