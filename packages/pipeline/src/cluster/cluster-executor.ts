import { WorkFolder } from "@pustaka/dataset";
import type { Executor, Task, TaskHooks } from "../tasks/task.js";
import { ClusterStage } from "./cluster-stage.js";
import type { Scheduler } from "./scheduler.js";

/** Runs tasks as job arrays on hosts that share the work folder. */
export function clusterExecutor(scheduler: Scheduler, work: string, jobsAtOnce: number): Executor {
  return {
    async run<Result>(tasks: readonly Task[], hooks: TaskHooks): Promise<Result[]> {
      try {
        return (await new ClusterStage(
          scheduler,
          new WorkFolder(work).jobs,
          jobsAtOnce,
          tasks,
          hooks,
        ).run()) as Result[];
      } catch (error) {
        await scheduler.cancel();
        throw error;
      }
    },
  };
}
