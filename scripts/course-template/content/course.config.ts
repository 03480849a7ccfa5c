import type { CourseConfig } from 'faceup/course';

export const course: CourseConfig = {
  title: 'My course',
  language: 'en',
};
