package io.kbdiag.engine.internal.pack;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.kbdiag.engine.catalogue.Pack;
import io.kbdiag.engine.catalogue.Page;
import io.kbdiag.engine.catalogue.SignatureEntry;
import io.kbdiag.engine.internal.words.Weights;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the data of a pack. */
public final class PackReader {
    private PackReader() {}

    public static Pack read(PackSource source) {
        Manifest manifest = Manifest.of(source);
        Map<String, Page> pages = new TreeMap<>();
        for (String file : source.files().keySet()) {
            if (!file.endsWith(".drl") && !file.equals(PackSource.MANIFEST) && !PackSource.holdsCases(file)) {
                Page page = PackFiles.yaml(source, file, Page.class);
                page.signatures().forEach(signature -> check(signature, source, file));
                page.words().forEach((cause, words) -> checkWords(cause, words, source, file));
                pages.put(file, page);
            }
        }
        return new Pack(
                manifest.name(),
                manifest.version(),
                manifest.switchOff(),
                pages,
                List.copyOf(source.files().keySet()));
    }

    private static void checkWords(String cause, String words, PackSource source, String file) {
        try {
            Weights.check(words);
        } catch (IllegalArgumentException e) {
            throw source.problem(file, List.of("words", cause), String.valueOf(e.getMessage()))
                    .refusal();
        }
    }

    private static void check(SignatureEntry signature, PackSource source, String file) {
        Stream.concat(signature.match().stream(), signature.unless().stream()).forEach(pattern -> {
            try {
                Pattern.compile(pattern);
            } catch (PatternSyntaxException e) {
                throw source.problem(
                                file,
                                List.of("id: " + signature.id(), "match", pattern),
                                "not an RE2 pattern: " + e.getDescription() + ": " + e.getPattern())
                        .refusal();
            }
        });
    }
}
