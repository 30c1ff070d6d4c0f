/** A lesson as questions/course.yaml gives it. Its text is the primer of the same id. */
export interface LessonOutline {
  id: string;
  title: string;
  /** False for a skill such as vim, which the curriculum does not list and no question is about. */
  isTopic: boolean;
  /** Question ids, the easier first. */
  tasks: string[];
}

export interface UnitOutline {
  id: string;
  title: string;
  lessons: LessonOutline[];
  /** Question ids. */
  checkpoint: string[];
}

export interface CourseOutline {
  units: UnitOutline[];
  /** The tasks of the placement drill, each with the lessons that full marks for it skip. */
  placement: { task: string; skips: string[] }[];
}

/** The ids of a unit's topics, in order. */
export function topicsOf({ lessons }: UnitOutline): string[] {
  return lessons.filter(({ isTopic }) => isTopic).map(({ id }) => id);
}

/** Sorts things by the place of their topic in the course. Those of one topic keep their order. */
export function inCourseOrder<Item>(
  items: readonly Item[],
  { units }: CourseOutline,
  topicOf: (item: Item) => string,
): Item[] {
  const order = units.flatMap(topicsOf);
  return items.toSorted((a, b) => order.indexOf(topicOf(a)) - order.indexOf(topicOf(b)));
}
