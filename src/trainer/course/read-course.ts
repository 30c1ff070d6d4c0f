import * as z from 'zod';
import type { Topic } from '../bank/bank.ts';
import { FieldError, type FieldPath } from '../bank/field-error.ts';
import { ID_PATTERN } from '../bank/header.ts';
import { YamlFile } from '../bank/yaml-file.ts';
import type { CourseOutline, LessonOutline } from './outline.ts';

const id = z.string().regex(ID_PATTERN);
const ids = z.array(id).min(1);
const lessonSchema = z.union([
  z.strictObject({ topic: id, tasks: ids }),
  z.strictObject({ skill: id, title: z.string() }),
]);
const courseSchema = z.strictObject({
  units: z.array(z.strictObject({ id, title: z.string(), lessons: z.array(lessonSchema).min(1), checkpoint: ids })),
  placement: z.array(z.strictObject({ task: id, skips: ids })),
});

function lessonOf(lesson: z.infer<typeof lessonSchema>, topics: readonly Topic[], path: FieldPath): LessonOutline {
  if ('skill' in lesson) return { id: lesson.skill, title: lesson.title, isTopic: false, tasks: [] };
  const topic = topics.find((each) => each.id === lesson.topic);
  if (!topic) throw new FieldError([...path, 'topic'], `${lesson.topic} is not in the curriculum`);
  return { id: topic.id, title: topic.title, isTopic: true, tasks: lesson.tasks };
}

function requireEveryTopicOnce({ units }: CourseOutline, topics: readonly Topic[]): void {
  const taught = units.flatMap(({ lessons }) => lessons.map((lesson) => lesson.id));
  const repeated = taught.find((lesson, index) => taught.indexOf(lesson) !== index);
  if (repeated) throw new FieldError(['units'], `${repeated} has two lessons`);
  const missing = topics.find((topic) => !taught.includes(topic.id));
  if (missing) throw new FieldError(['units'], `the topic ${missing.id} has no lesson`);
}

/** Throws a RequestError that names the line and the field. */
export function readCourse(path: string, topics: readonly Topic[]): CourseOutline {
  const file = new YamlFile(path);
  const { units, placement } = file.parse(courseSchema);
  return file.locating(() => {
    const outlines = units.map((unit, place) => ({
      ...unit,
      lessons: unit.lessons.map((lesson, index) => lessonOf(lesson, topics, ['units', place, 'lessons', index])),
    }));
    const course = { units: outlines, placement };
    requireEveryTopicOnce(course, topics);
    return course;
  });
}
