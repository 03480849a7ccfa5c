import { test } from 'vitest';
import { auditProject } from '#lib/course/projects/audit.ts';
import { projectFolders } from '#lib/course/projects/folder.ts';
for (const folder of projectFolders()) test(folder.id, () => auditProject(folder), 300_000);
