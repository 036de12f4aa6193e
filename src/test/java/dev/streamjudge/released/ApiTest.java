package dev.streamjudge.released;

import dev.streamjudge.StreamJudge;
import dev.streamjudge.event.Outcome;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApiTest {
    @Test
    void everyPublicSignatureIsKept() throws Exception {
        List<Class<?>> types = new ArrayList<>(List.of(StreamJudge.class));
        Path folder =
                Path.of(Outcome.class.getResource("Outcome.class").toURI()).getParent();
        try (var files = Files.newDirectoryStream(folder, "[A-Z]*.class")) {
            for (Path file : files) {
                String name = file.getFileName().toString().replace(".class", "");
                types.add(Class.forName(Outcome.class.getPackageName() + "." + name));
            }
        }
        List<String> facts = new ArrayList<>();
        for (Class<?> type : types) {
            if (Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getEnclosingClass)
                    .allMatch(outer -> Modifier.isPublic(outer.getModifiers()))) {
                signatures(type).forEach(signature -> facts.add(type.getName() + ": " + signature));
            }
        }
        Pins.assertKept(
                "api.txt",
                facts.stream()
                        .map(fact -> fact.replaceAll("dev\\.streamjudge\\.(event\\.)?|java\\.lang\\.", ""))
                        .sorted()
                        .toList());
    }

    private static List<String> signatures(Class<?> type) throws IllegalAccessException {
        List<String> facts = new ArrayList<>(List.of(type.toGenericString()));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .forEach(parent -> facts.add("extends " + parent.getTypeName()));
        // One line each, because a new member breaks a caller's exhaustive switch.
        if (type.isEnum()) {
            facts.add("members " + List.of(type.getEnumConstants()));
        } else if (type.isSealed()) {
            facts.add("permits "
                    + Stream.of(type.getPermittedSubclasses())
                            .map(Class::getName)
                            .sorted()
                            .toList());
        }
        Stream.<Executable>concat(Stream.of(type.getConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !List.of("equals", "hashCode", "toString").contains(member.getName()))
                .forEach(member -> facts.add(member.toGenericString().replace(type.getName() + ".", "")));
        for (Field field : type.getFields()) {
            if (!field.isEnumConstant()) {
                String value = field.getType().isPrimitive() ? " = " + field.get(null) : "";
                facts.add(field.toGenericString().replace(type.getName() + ".", "") + value);
            }
        }
        return facts;
    }
}
