package dev.streamjudge.language;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;

/**
 * Finds a toolchain that needs code of its own. Its entry names a class in a sub-package, which has a method {@code
 * public static Optional<Toolchain> find(String tool, Toolchains toolchains)}.
 */
record ToolchainClass(Method method, String tool) implements ToolchainFinder {
    /** Takes a name such as {@code jvm.Kotlin}. The class is initialised only when its language is used. */
    static Optional<ToolchainFinder> named(String name, String tool) {
        Class<?> here = ToolchainClass.class;
        try {
            Class<?> type = Class.forName(here.getPackageName() + "." + name, false, here.getClassLoader());
            return Optional.of(new ToolchainClass(type.getMethod("find", String.class, Toolchains.class), tool));
        } catch (ClassNotFoundException | NoSuchMethodException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<String> tools() {
        return List.of(tool);
    }

    @Override
    public Optional<Toolchain> find(Toolchains toolchains) {
        try {
            return ((Optional<?>) method.invoke(null, tool, toolchains)).map(Toolchain.class::cast);
        } catch (IllegalAccessException | InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
