package io.kbdiag.kb;

import static org.assertj.core.api.Assertions.assertThat;

import io.kbdiag.engine.internal.pack.Packs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Keeps the generated pages equal to their source. With -Dkbdiag.refresh it rewrites them first. */
class ReferenceDocsTest {
    @Test
    void theFactReferenceIsCurrent() throws IOException {
        compare("facts.md", FactReference.text());
    }

    @Test
    void theCauseCatalogueIsCurrent() throws IOException {
        compare("causes.md", CauseReference.text(Packs.open(List.of(Path.of("src/main/resources/kbdiag")))));
    }

    private static void compare(String name, String text) throws IOException {
        Path page = Path.of("../docs", name);
        if (System.getProperty("kbdiag.refresh") != null) {
            Files.writeString(page, text);
        }
        assertThat(Files.readString(page).replace("\r\n", "\n").equals(text))
                .as("docs/%s is stale; CONTRIBUTING.md has the command that refreshes it", name)
                .isTrue();
    }
}
