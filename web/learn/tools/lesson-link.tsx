import { lessons } from '../lessons/index.ts';

/** A link that reads "Lesson 4: F1". */
export function LessonLink({ slug }: { slug: string }) {
  const index = lessons.findIndex((lesson) => lesson.slug === slug);
  return (
    <a href={`#/learn/${slug}`}>
      Lesson {index + 1}: {lessons[index]?.title}
    </a>
  );
}
