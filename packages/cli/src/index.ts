export { loadProject, type Project } from './project/load-project.ts'
