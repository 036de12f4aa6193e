package dev.streamjudge.language.jvm;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles Java as people saved it: in any package, under any class name, with imports that an IDE left behind. */
final class JavaCompileJob extends CompileServer {
    /** Strings are joined as in Java 8, which saves each run the linking of method handles. */
    private static final List<String> OPTIONS =
            List.of("-XDstringConcat=inline", "-proc:none", "-nowarn", "-Xlint:none", "-Xmaxerrs", "20");

    /** Errors about names that were free to use in Java 8. */
    private static final String NEWER_KEYWORD =
            ".*(underscore|restricted\\.type|invalid\\.yield|var\\.not\\.allowed).*";

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

    /** One run of the compiler. {@code mended} is the source less the imports that failed. */
    private record JavacRun(
            List<Diagnostic<?>> errors, Optional<String> mainClass, String mended, long publicClasses) {}

    private JavaCompileJob(String folder) {
        super(folder);
    }

    public static void main(String[] arguments) throws Exception {
        new JavaCompileJob(arguments[0]).serve();
    }

    @Override
    void compile(String source, Path classes) throws IOException {
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        List<String> notes = new ArrayList<>();
        List<String> options = new ArrayList<>(OPTIONS);
        JavacRun first = attempt(source, options);
        JavacRun last = first;
        if (last.errors().stream().anyMatch(error -> error.getCode().matches(NEWER_KEYWORD))) {
            options.addAll(List.of("-source", "8"));
            last = attempt(source, options);
            notes.add("compiled as Java 8, as it uses a name that later became a keyword");
        }
        if (!last.mended().equals(source)) {
            last = attempt(last.mended(), options);
            notes.add("unused imports that this JDK does not have were left out");
        }
        if (!last.errors().isEmpty()) {
            refuse(first.errors().stream()
                    .map(Object::toString)
                    .collect(Collectors.joining("\n"))
                    .replaceAll("(?m)^/(?=.*\\.java:)", ""));
        } else if (last.mainClass().isEmpty()) {
            refuse("error: no class has a method public static void main(String[] args)");
        } else {
            String mainClass = last.mainClass().get();
            if (!mainClass.equals("Main")) {
                notes.add(
                        "ran the class " + mainClass + "; the original judge wanted a class Main and no package line");
            } else if (last.publicClasses() > 1) {
                notes.add("it has another public class beside Main; the original judge wanted none");
            }
            accept(mainClass, notes);
        }
    }

    private JavacRun attempt(String source, List<String> options) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<InMemorySource> sources = new ArrayList<>(List.of(new InMemorySource("Main.java", source)));
        for (Path other : otherSources()) {
            sources.add(new InMemorySource(
                    folder.resolve(OTHER_SOURCES).relativize(other).toString(), Files.readString(other)));
        }
        JavacTask task = (JavacTask) compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, sources);
        CompilationUnitTree unit = task.parse().iterator().next();
        // Past a syntax error, the later steps would only add errors that are not there.
        if (!errors(diagnostics).isEmpty()) {
            return new JavacRun(errors(diagnostics), Optional.empty(), source, 0);
        }
        List<Element> types = new ArrayList<>();
        task.analyze().forEach(types::add);
        Trees trees = Trees.instance(task);
        if (!errors(diagnostics).isEmpty()) {
            List<Diagnostic<?>> inEntry = errors(diagnostics).stream()
                    .filter(error -> sources.get(0).equals(error.getSource()))
                    .toList();
            return new JavacRun(
                    errors(diagnostics), Optional.empty(), mend(source, unit, trees.getSourcePositions(), inEntry), 0);
        }
        List<TypeElement> entryTypes = ElementFilter.typesIn(types).stream()
                .filter(type -> unit.getTypeDecls().contains(trees.getTree(type)))
                .toList();
        Optional<String> mainClass =
                mainClassAmong(entryTypes, task).or(() -> mainClassAmong(ElementFilter.typesIn(types), task));
        long publicClasses = entryTypes.stream()
                .filter(type -> type.getModifiers().contains(Modifier.PUBLIC)
                        || type.getSimpleName().contentEquals("Main"))
                .count();
        task.generate();
        return new JavacRun(errors(diagnostics), mainClass, source, publicClasses);
    }

    private static Optional<String> mainClassAmong(List<TypeElement> types, JavacTask task) {
        return types.stream()
                .flatMap(JavaCompileJob::withMembers)
                .filter(type -> methodsOf(type, task).anyMatch(JavaCompileJob::isMain))
                .min(Comparator.comparing(
                                (TypeElement type) -> methodsOf(type, task).noneMatch(JavaCompileJob::isClassicMain))
                        .thenComparing(type -> type.getNestingKind() != NestingKind.TOP_LEVEL)
                        .thenComparing(type -> !type.getSimpleName().contentEquals("Main"))
                        .thenComparing(type -> !type.getModifiers().contains(Modifier.PUBLIC)))
                .map(type -> task.getElements().getBinaryName(type).toString());
    }

    private static List<Diagnostic<?>> errors(DiagnosticCollector<JavaFileObject> diagnostics) {
        return List.copyOf(diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList());
    }

    /** Blanks out each import that has an error, so that lines keep their numbers. */
    private static String mend(
            String source, CompilationUnitTree unit, SourcePositions positions, List<Diagnostic<?>> errors) {
        StringBuilder mended = new StringBuilder(source);
        for (ImportTree line : unit.getImports()) {
            int start = (int) positions.getStartPosition(unit, line);
            int end = (int) positions.getEndPosition(unit, line);
            if (errors.stream().anyMatch(error -> start <= error.getPosition() && error.getPosition() < end)) {
                for (int at = start; at < end; at++) {
                    mended.setCharAt(at, source.charAt(at) == '\n' ? '\n' : ' ');
                }
            }
        }
        return mended.toString();
    }

    private static Stream<TypeElement> withMembers(TypeElement type) {
        return Stream.concat(
                Stream.of(type),
                ElementFilter.typesIn(type.getEnclosedElements()).stream().flatMap(JavaCompileJob::withMembers));
    }

    private static Stream<ExecutableElement> methodsOf(TypeElement type, JavacTask task) {
        return ElementFilter.methodsIn(task.getElements().getAllMembers(type)).stream();
    }

    /** Since Java 25 it need be neither public nor static, and may have no parameter. */
    private static boolean isMain(ExecutableElement method) {
        if (Runtime.version().feature() < 25) {
            return isClassicMain(method);
        }
        return isVoidMain(method)
                && !method.getModifiers().contains(Modifier.PRIVATE)
                && (method.getParameters().isEmpty() || takesStrings(method));
    }

    private static boolean isClassicMain(ExecutableElement method) {
        return isVoidMain(method)
                && method.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC))
                && takesStrings(method);
    }

    private static boolean isVoidMain(ExecutableElement method) {
        return method.getSimpleName().contentEquals("main")
                && method.getReturnType().getKind() == TypeKind.VOID;
    }

    private static boolean takesStrings(ExecutableElement method) {
        return method.getParameters().size() == 1
                && method.getParameters().get(0).asType().toString().matches("java\\.lang\\.String(\\[]|\\.\\.\\.)");
    }

    /** A file whose name suits any public class. */
    private static final class InMemorySource extends SimpleJavaFileObject {
        private final String text;

        InMemorySource(String path, String text) {
            super(Path.of("/", path).toUri(), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.equals("module-info") && !simpleName.equals("package-info");
        }
    }
}
