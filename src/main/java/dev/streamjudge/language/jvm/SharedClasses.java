package dev.streamjudge.language.jvm;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Checks that a program's classes keep to {@link SharedApi}, and sends two kinds of call to {@link SharedJvmMain}. */
final class SharedClasses {
    private static final String HOST = Type.getInternalName(SharedJvmMain.class);
    private static final Handle LINK = new Handle(
            Opcodes.H_INVOKESTATIC,
            HOST,
            "link",
            MethodType.methodType(
                            CallSite.class,
                            MethodHandles.Lookup.class,
                            String.class,
                            MethodType.class,
                            MethodHandle.class,
                            Object[].class)
                    .toMethodDescriptorString(),
            false);

    /** A new JVM would prefer a library's class to the program's. */
    private static final Pattern LIBRARY_NAME =
            Pattern.compile("(javax?|jdk|sun|com/sun|org/(w3c|xml|ietf)|kotlin|dev/streamjudge)/.*");

    private final Set<String> own;
    private final String mainClass;
    private boolean isRefused;
    private boolean hasClassicMain;

    private SharedClasses(Set<String> own, String mainClass) {
        this.own = own;
        this.mainClass = mainClass.replace('.', '/');
    }

    /** Returns the classes as a shared JVM is to load them, or nothing if the program must not run in one. */
    static Optional<Map<String, byte[]>> of(Map<String, byte[]> classes, String mainClass) {
        SharedClasses program = new SharedClasses(classes.keySet(), mainClass);
        Map<String, byte[]> rewritten = new HashMap<>();
        try {
            classes.forEach((name, bytes) -> {
                ClassWriter writer = new ClassWriter(0);
                new ClassReader(bytes).accept(program.new ClassCheck(name, writer), 0);
                rewritten.put(name, writer.toByteArray());
            });
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            // It is a submitted file that is only named like a class, or a class of a newer Java than ASM knows.
            return Optional.empty();
        }
        return program.hasClassicMain && !program.isRefused ? Optional.of(rewritten) : Optional.empty();
    }

    private void checkMember(String owner, String name, String descriptor) {
        // An array has the methods of Object.
        String type = owner.startsWith("[") ? "java/lang/Object" : owner;
        isRefused |= !SharedApi.allows(type, name, descriptor, own.contains(type));
    }

    private void checkConstant(Object constant) {
        if (constant instanceof Handle member) {
            checkMember(member.getOwner(), member.getName(), member.getDesc());
        }
        isRefused |= constant instanceof ConstantDynamic;
    }

    private final class ClassCheck extends ClassVisitor {
        private final String className;

        ClassCheck(String className, ClassVisitor next) {
            super(Opcodes.ASM9, next);
            this.className = className;
        }

        @Override
        public void visit(
                int version,
                int access,
                String name,
                @Nullable String signature,
                @Nullable String superclass,
                String[] interfaces) {
            isRefused |= LIBRARY_NAME.matcher(name).matches()
                    || !Stream.concat(Stream.ofNullable(superclass), Stream.of(interfaces))
                            .allMatch(type -> own.contains(type) || SharedApi.allowsClass(type));
            super.visit(version, access, name, signature, superclass, interfaces);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, @Nullable String signature, String @Nullable [] thrown) {
            int publicStatic = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
            hasClassicMain |= className.equals(mainClass)
                    && (name + descriptor).equals("main([Ljava/lang/String;)V")
                    && (access & publicStatic) == publicStatic;
            isRefused |= (name + descriptor).equals("finalize()V");
            return new CodeCheck(name, super.visitMethod(access, name, descriptor, signature, thrown));
        }
    }

    /** The hash code of a class goes uncounted, so only {@code equals} and an enum's {@code valueOf} may have one. */
    private final class CodeCheck extends MethodVisitor {
        private final String method;

        CodeCheck(String method, MethodVisitor next) {
            super(Opcodes.ASM9, next);
            this.method = method;
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            checkMember(owner, name, descriptor);
            super.visitFieldInsn(opcode, owner, name, descriptor);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            boolean exits = owner.equals("java/lang/System") && name.equals("exit");
            if (!exits && !(name.equals("getClass") && method.equals("equals"))) {
                checkMember(owner, name, descriptor);
            }
            super.visitMethodInsn(opcode, exits ? HOST : owner, name, descriptor, isInterface);
        }

        @Override
        public void visitLdcInsn(Object constant) {
            checkConstant(constant);
            isRefused |= constant instanceof Type && !method.equals("valueOf");
            super.visitLdcInsn(constant);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            Object[] all =
                    Stream.concat(Stream.of(bootstrap), Stream.of(arguments)).toArray();
            Stream.of(all).forEach(SharedClasses.this::checkConstant);
            super.visitInvokeDynamicInsn(name, descriptor, LINK, all);
        }
    }
}
