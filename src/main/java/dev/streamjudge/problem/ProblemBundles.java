package dev.streamjudge.problem;

import java.io.IOException;
import java.io.OutputStream;

/** Opens problems that were packed into one file each, to be sent to other hosts. */
public interface ProblemBundles {
    /** Writes a bundle's bytes. */
    interface BundleSource {
        void copyTo(OutputStream out) throws IOException;
    }

    /**
     * Returns a bundle's problem. The source is asked only if this host has not kept the bundle.
     *
     * @param key stands for the same bytes for ever
     */
    Problem open(String key, BundleSource source);
}
