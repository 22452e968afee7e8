package dev.holdfast.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Results of contenders that took turns, so that a drift of the machine's speed meets all alike. */
record Turns<T>(Map<String, List<T>> results) {
    /** Each round begins with the next contender. The first rounds are a warm-up, and are dropped. */
    static <C, T> Turns<T> take(
            List<C> contenders, Function<C, String> name, int warmUp, int rounds, BiFunction<C, Integer, T> turn) {
        Map<String, List<T>> results = new LinkedHashMap<>();
        contenders.forEach(contender -> results.put(name.apply(contender), new ArrayList<>()));
        int dropped = Figures.scaled(warmUp);
        for (int round = 0; round < dropped + Figures.scaled(rounds); round++) {
            for (int place = 0; place < contenders.size(); place++) {
                C contender = contenders.get((round + place) % contenders.size());
                T result = turn.apply(contender, round);
                if (round >= dropped) {
                    results.get(name.apply(contender)).add(result);
                }
            }
        }
        return new Turns<>(results);
    }

    /** Each contender's median, and its ratio to the baseline's. */
    String against(String baseline, ToDoubleFunction<T> figure) {
        double base = Figures.median(results.get(baseline), figure);
        return results.entrySet().stream()
                .map(entry -> {
                    double median = Figures.median(entry.getValue(), figure);
                    String ratio = entry.getKey().equals(baseline) ? "" : " (%.2fx)".formatted(median / base);
                    return entry.getKey() + (median < 100 ? " %.2f" : " %,.0f").formatted(median) + ratio;
                })
                .collect(Collectors.joining("; "));
    }

    /** The least and the greatest ratio of two contenders within one round. */
    String range(String contender, String baseline, ToDoubleFunction<T> figure) {
        var ratios = IntStream.range(0, results.get(baseline).size())
                .mapToDouble(
                        round -> figure.applyAsDouble(results.get(contender).get(round))
                                / figure.applyAsDouble(results.get(baseline).get(round)))
                .summaryStatistics();
        return "%.2fx to %.2fx".formatted(ratios.getMin(), ratios.getMax());
    }
}
