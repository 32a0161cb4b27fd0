import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;

public class Main {

    static void factorial(CodeBuilder code) {
        Label test = code.newLabel();
        Label end = code.newLabel();
        code.iconst_1().istore(1);
        code.labelBinding(test).iload(0).ifle(end);
        code.iload(1).iload(0).imul().istore(1).iinc(0, -1).goto_(test);
        code.labelBinding(end).iload(1).ireturn();
    }

    public static void main(String[] args) throws Exception {
        int flags = ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC;
        byte[] file = ClassFile.of().build(ClassDesc.of("Made"), made ->
            made.withMethodBody("factorial", MethodTypeDesc.of(CD_int, CD_int), flags, Main::factorial)
        );
        var model = ClassFile.of().parse(file);
        System.out.println(model.thisClass().asInternalName() + " " + model.majorVersion() + " " + file.length);
        model.methods().getFirst().code().orElseThrow().forEach(Main::show);
        System.out.println(MethodHandles.lookup().defineClass(file).getMethod("factorial", int.class).invoke(null, 10));
    }

    static void show(Object element) {
        if (element instanceof java.lang.classfile.Instruction instruction) {
            System.out.println(instruction.opcode());
        }
    }
}
