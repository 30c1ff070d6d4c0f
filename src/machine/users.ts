import type { User } from '../shell/files.ts';

export const STUDENT: User = { name: 'student', uid: 1000, gid: 1000, home: '/home/student' };
