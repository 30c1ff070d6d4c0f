import * as z from 'zod';

export const ID_PATTERN = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** The fields of a question that are the same at every seed, and that lists and draws go by. */
export const headerFields = {
  title: z.string().min(1).describe('What lists show. It should not give the answer away.'),
  kind: z.enum(['task', 'concept']).default('task'),
  topic: z.string().describe('The id of a topic in curriculum.yaml.'),
  difficulty: z.int().min(1).max(3).describe('From 1, easy, to 3, as hard as the exam.'),
  endless: z.boolean().optional().describe('Its params mix into so many variants that practice deals a round of them.'),
  hard: z.boolean().optional().describe('It is for the hard exam, and no other exam draws it.'),
  minutes: z.number().positive().max(30).describe('The time that a prepared candidate needs.'),
};
