package io.kbdiag.collect.internal.source;

import io.kbdiag.collect.InputException;
import io.kbdiag.collect.internal.Heading;
import io.kbdiag.collect.internal.Intake;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.ObjLongConsumer;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Works out what kind of thing one input is, and reads it. */
public final class Inputs {
    private final String name;
    private final Intake intake;
    private final Limits limits;

    public Inputs(String name, Intake intake, ObjLongConsumer<String> progress) {
        this.name = name;
        this.intake = intake;
        limits = new Limits(bytes -> progress.accept(name, bytes));
    }

    public void read(Path path) throws InputException {
        try {
            if (Files.isDirectory(path)) {
                Bundle bundle = new Bundle(name, name.endsWith("/") ? name : name + "/", intake, limits);
                Folders.read(path, bundle, limits);
                bundle.finish();
            } else {
                try (InputStream content = Files.newInputStream(path)) {
                    Peeked start = new Peeked(content, Packing.HEAD);
                    if (Packing.of(start) != Packing.ZIP || !readZip(path)) {
                        read(start);
                    }
                }
            }
        } catch (IOException e) {
            throw new InputException(name + ": " + Failures.cause(e), e);
        }
    }

    public void read(InputStream content) throws InputException {
        try {
            unpack(limits.stored(content), 0);
        } catch (IOException e) {
            throw new InputException(name + ": " + Failures.cause(e), e);
        }
    }

    public void readRoot(Path root) throws InputException {
        MountedRoot.read(root, intake, limits);
    }

    private void unpack(InputStream content, int depth) throws IOException, InputException {
        Peeked start = new Peeked(content, Packing.HEAD);
        Packing packing = Packing.of(start);
        if (packing.isCompression()) {
            Limits.layer(depth);
            try (InputStream plain = limits.unpacked(packing.decompress(start))) {
                unpack(plain, depth + 1);
            }
        } else if (packing != Packing.NONE) {
            Bundle bundle = new Bundle(name, "", intake, limits);
            new Archives(bundle, limits, "", depth).read(packing, start);
            bundle.finish();
        } else if (!Texts.readUnlessEmpty(new Heading(name, 0, "", null, null, false), start, intake)) {
            throw new InputException(name + ": is empty");
        }
    }

    /** False if the zip is in a pipe or has lost its index, and so can only be read from the front. */
    private boolean readZip(Path path) throws IOException, InputException {
        try (ZipFile zip = openZip(path)) {
            if (zip == null) {
                return false;
            }
            limits.stored(Files.size(path));
            Bundle bundle = new Bundle(name, "", intake, limits);
            new Archives(bundle, limits, "", 0).read(zip);
            bundle.finish();
            return true;
        }
    }

    private static @Nullable ZipFile openZip(Path path) {
        try {
            return Files.isRegularFile(path) ? ZipFile.builder().setPath(path).get() : null;
        } catch (IOException e) {
            return null;
        }
    }
}
