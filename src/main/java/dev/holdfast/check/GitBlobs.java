package dev.holdfast.check;

import dev.holdfast.manifest.Text;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Reads any number of files from a repository through one git process. */
final class GitBlobs implements AutoCloseable {
    private final Process process;
    private final InputStream answers;

    GitBlobs(Git git) {
        process = git.start("cat-file", "--batch", "--follow-symlinks");
        answers = new BufferedInputStream(process.getInputStream());
    }

    /** A file, and the id that it shares with every other file of the same content. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    record Blob(String id, byte[] bytes) {}

    /** Empty if the name leads to no file of the repository, as a link may not. */
    Optional<Blob> read(String objectName) {
        try {
            process.getOutputStream().write((objectName + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            // "<id> blob <size>", or "<why a link leads nowhere> <size>", or "<name> missing".
            String[] header = readLine().split(" ", -1);
            String size = header[header.length - 1];
            if (!size.matches("\\d{1,18}")) {
                throw new InputException("the repository lacks the object " + Text.quote(objectName));
            }
            if (Long.parseLong(size) > InputFile.MOST_BYTES) {
                throw new InputException("the Git object " + Text.quote(objectName) + " " + InputFile.TOO_LARGE);
            }
            byte[] bytes = answers.readNBytes(Integer.parseInt(size));
            readLine();
            return header[1].equals("blob") ? Optional.of(new Blob(header[0], bytes)) : Optional.empty();
        } catch (IOException error) {
            throw new InputException("git cat-file ended before it had given every file");
        }
    }

    @Override
    public void close() {
        process.destroy();
    }

    private String readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = answers.read(); next != '\n'; next = answers.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            line.write(next);
        }
        return line.toString(StandardCharsets.UTF_8);
    }
}
