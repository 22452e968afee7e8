package dev.holdfast.sources;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Renders the sides in step, from the outside in, so that a job which is the same on both is run on neither. */
final class Rounds {
    private record Run(Planner planner, Job job, Job.Output output) {}

    private Rounds() {}

    static void run(List<Reading> sides, Sources sources, boolean whole) {
        Tools tools = new Tools(sources);
        List<Planner> planners =
                sides.stream().map(side -> new Planner(side, sources, tools)).toList();
        runRounds(planners, whole);
        planners.forEach(Planner::startUnusedValues);
        runRounds(planners, whole);
    }

    private static void runRounds(List<Planner> planners, boolean whole) {
        while (planners.stream().anyMatch(Planner::hasJobs)
                || planners.stream().filter(Planner::start).count() > 0) {
            runRound(planners, whole);
        }
    }

    private static void runRound(List<Planner> planners, boolean whole) {
        List<List<Job>> jobs = planners.stream().map(Planner::takeJobs).toList();
        List<Run> runs = new ArrayList<>();
        for (int side = 0; side < planners.size(); side++) {
            Planner planner = planners.get(side);
            Planner other = planners.get(planners.size() - 1 - side);
            Map<String, List<Job>> theirs = planners.size() == 1
                    ? Map.of()
                    : jobs.get(1 - side).stream()
                            .collect(Collectors.groupingBy(job -> job.origin().key()));
            for (Job job : jobs.get(side)) {
                Optional<Job> counterpart = Optional.ofNullable(
                                theirs.get(job.origin().key()))
                        .filter(same -> same.size() == 1)
                        .map(same -> same.get(0));
                // Built on one side only, its other objects would seem to be renamed.
                if (!planner.mayHold(job) && counterpart.filter(other::mayHold).isEmpty()) {
                    planner.passOver(job);
                } else if (!whole
                        && counterpart
                                .flatMap(other::fingerprint)
                                .filter(print -> planner.fingerprint(job).equals(Optional.of(print)))
                                .isPresent()) {
                    planner.leaveUnchanged(job);
                } else {
                    runs.add(new Run(planner, job, new Job.Output(counterpart)));
                }
            }
        }
        runs.parallelStream().forEach(Rounds::work);
        runs.forEach(run -> run.planner().accept(run.job(), run.output()));
    }

    private static void work(Run run) {
        try {
            run.job().work().accept(run.output());
        } catch (NotRendered failure) {
            // One warning is enough, and this one says the most.
            run.output().remarks.clear();
            if (!run.output().brokenFiles.isEmpty()) {
                return;
            }
            run.output()
                    .remarks
                    .add(run.job()
                            .origin()
                            .remark(
                                    Remark.Weight.UNCHECKED,
                                    run.job().name() + " is not checked: " + failure.getMessage()));
        }
    }
}
