package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Finds the project of a map. No map names its project: a project lists the folders that hold its maps. */
public final class ProjectSearch {
    private ProjectSearch() {}

    /**
     * Looks in the map's folder, and then in each above it.
     *
     * @param neighbours gives a file by its path from the map's folder
     * @return such a path, or an empty text if there is no project
     */
    public static String find(Path map, Function<String, TextFile> neighbours) {
        Path home = folderOf(map);
        String up = "";
        for (Path folder = home; folder != null; folder = folder.getParent(), up += "../") {
            List<String> projects = projectsIn(folder).stream().map(up::concat).toList();
            Path here = folder;
            List<String> owners = projects.stream()
                    .filter(project -> lists(Element.read(neighbours.apply(project)), here, home))
                    .toList();
            List<String> found = owners.isEmpty() && up.isEmpty() ? projects : owners;
            if (found.size() > 1) {
                throw new BadInputException(
                        Place.of(map),
                        "it could belong to the projects " + Spelling.quote(found.get(0)) + " and "
                                + Spelling.quote(found.get(1))
                                + "; name one as the map's \"project\", or with --project");
            }
            if (found.size() == 1) {
                return found.get(0);
            }
        }
        return "";
    }

    /** A project without folders is taken to hold all that lies below it. */
    private static boolean lists(Element project, Path projectFolder, Path home) {
        return project.first("folders").isEmpty()
                || project.all("folders").anyMatch(listed -> holds(projectFolder, listed.value(), home));
    }

    private static boolean holds(Path projectFolder, String listed, Path home) {
        try {
            return home.startsWith(
                    projectFolder.resolve(listed.replace('\\', '/')).toRealPath());
        } catch (IOException | InvalidPathException notHere) {
            return false;
        }
    }

    private static Path folderOf(Path map) {
        try {
            return map.toAbsolutePath().resolveSibling(".").toRealPath();
        } catch (IOException failure) {
            throw FileBytes.unread(map, failure);
        }
    }

    /** Hidden files are left out, since macOS writes a "._" file beside each that it copies to a foreign disk. */
    private static List<String> projectsIn(Path folder) {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*.tiled-project")) {
            for (Path file : files) {
                if (Files.isRegularFile(file)) names.add(String.valueOf(file.getFileName()));
            }
        } catch (IOException | DirectoryIteratorException closedToUs) {
            return List.of();
        }
        Collections.sort(names);
        return names;
    }
}
