package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Text;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A pool's number of servers, and of drives in each. */
record Shape(long servers, long volumes) {
    private static final int SMALLEST_SET = 2;
    private static final int LARGEST_SET = 16;
    private static final Pattern SMALL_INTEGER = Pattern.compile("\\+?0*\\d{1,2}");

    long drives() {
        return servers * volumes;
    }

    boolean hasDrives() {
        return servers >= 1 && volumes >= 1;
    }

    /** Whether it is 2x1 or 3x1, which the operator refuses. */
    boolean isTooSmall() {
        return volumes == 1 && (servers == 2 || servers == 3);
    }

    boolean isSingleDrive() {
        return servers == 1 && volumes == 1;
    }

    /**
     * The number of drives in each erasure set; empty if MinIO cannot split the pool into sets.
     *
     * @param driveCount the size that the Tenant asks for, or {@code ""} if it leaves the choice to MinIO
     */
    OptionalInt setSize(String driveCount) {
        if (!hasDrives()) {
            return OptionalInt.empty();
        }
        if (isSingleDrive()) {
            return OptionalInt.of(1);
        }
        if (!driveCount.isEmpty()) {
            int size = SMALL_INTEGER.matcher(driveCount).matches() ? Integer.parseInt(driveCount) : 0;
            return splitsInto(size) ? OptionalInt.of(size) : OptionalInt.empty();
        }
        long spread = servers == 1 ? volumes : servers;
        for (int size = LARGEST_SET; size >= SMALLEST_SET; size--) {
            if (splitsInto(size) && (spread % size == 0 || size % spread == 0)) {
                return OptionalInt.of(size);
            }
        }
        return OptionalInt.empty();
    }

    /** The sizes that a Tenant may ask for. */
    List<String> possibleSetSizes() {
        return IntStream.rangeClosed(SMALLEST_SET, LARGEST_SET)
                .filter(this::splitsInto)
                .mapToObj(String::valueOf)
                .toList();
    }

    String describe() {
        return Text.count(servers, "server") + " with " + Text.count(volumes, "volume") + (servers == 1 ? "" : " each");
    }

    private boolean splitsInto(int size) {
        return size >= SMALLEST_SET && size <= LARGEST_SET && drives() % size == 0;
    }
}
