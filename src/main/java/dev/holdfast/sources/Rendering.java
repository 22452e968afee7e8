package dev.holdfast.sources;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What the user allows and supplies.
 *
 * @param charts by name: charts, packaged charts, or folders of packaged charts
 * @param fetch whether charts and remote bases may be downloaded
 * @param patience for each run of a tool
 * @param namespace for a chart that no release installs; empty if the user gave none
 */
public record Rendering(Map<String, List<Path>> charts, boolean fetch, Duration patience, String namespace) {
    public Rendering in(String other) {
        return new Rendering(charts, fetch, patience, other);
    }
}
