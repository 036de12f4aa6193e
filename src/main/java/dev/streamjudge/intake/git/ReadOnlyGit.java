package dev.streamjudge.intake.git;

import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Keeps JGit to reading. Left alone, it runs git to find the system's settings, spends seconds writing files into the
 * repository to measure the clock of the file system, and saves the result in the user's home.
 */
final class ReadOnlyGit extends SystemReader.Delegate {
    private ReadOnlyGit(SystemReader others) {
        super(others);
    }

    static synchronized void install() {
        if (!(SystemReader.getInstance() instanceof ReadOnlyGit)) {
            SystemReader.setInstance(new ReadOnlyGit(SystemReader.getInstance()));
        }
    }

    @Override
    public FileBasedConfig openUserConfig(Config parent, FS fs) {
        return new EmptyConfig(fs);
    }

    @Override
    public FileBasedConfig openSystemConfig(Config parent, FS fs) {
        return new EmptyConfig(fs);
    }

    @Override
    public FileBasedConfig openJGitConfig(Config parent, FS fs) {
        return new EmptyConfig(fs);
    }

    /** No settings but a coarse clock for every file system, which is safe for all. */
    private static final class EmptyConfig extends FileBasedConfig {
        EmptyConfig(FS fs) {
            super(null, null, fs);
        }

        @Override
        public @Nullable String getString(String section, String subsection, String name) {
            return section.equals("filesystem") && name.equals("timestampResolution") ? "2 seconds" : null;
        }

        @Override
        public void load() {}

        @Override
        public void save() {}

        @Override
        public boolean isOutdated() {
            return false;
        }
    }
}
