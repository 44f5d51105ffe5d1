#include "core/compile/clang/clang.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/CodeGen/CodeGenAction.h>
#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/MC/MCAsmBackend.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCObjectWriter.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/TargetSelect.h>

using namespace clang;
namespace vfs = llvm::vfs;

namespace
{

/* ---- Files ---- */

struct open_file : vfs::File {
    vfs::Status facts;
    StringRef contents;

    llvm::ErrorOr<vfs::Status> status() override
    {
        return facts;
    }

    llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const Twine &, int64_t, bool,
                                                                 bool) override
    {
        return llvm::MemoryBuffer::getMemBuffer(contents, facts.getName());
    }

    std::error_code close() override
    {
        return {};
    }
};

/* An empty file system, but for what the job gives. */
struct job_files : vfs::ProxyFileSystem {
    const clang_job &job;

    explicit job_files(const clang_job &own)
        : ProxyFileSystem(llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>()), job(own)
    {
    }

    llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine &twine) override
    {
        const std::string path = twine.str();
        auto opened = std::make_unique<open_file>();
        clang_file file = {path.c_str(), nullptr, 0, 0};
        const bool is_text = job.text != nullptr && path == job.path;
        int error = is_text || path == "." ? 0 : ENOENT;
        if (!is_text && job.files != nullptr) {
            error = job.files->find(job.files->user, path.c_str(), &file);
        }
        if (error != 0) {
            return std::error_code(error, std::generic_category());
        }
        if (is_text) {
            opened->contents = job.text;
        } else if (file.bytes != nullptr) {
            size_t size = 0;
            const void *data = g_bytes_get_data(file.bytes, &size);
            opened->contents = StringRef(size != 0 ? static_cast<const char *>(data) : "", size);
        }
        using llvm::sys::fs::file_type;
        opened->facts = vfs::Status(
            file.name, {file.device, file.inode}, {}, 0, 0, opened->contents.size(),
            is_text || file.bytes != nullptr ? file_type::regular_file : file_type::directory_file,
            llvm::sys::fs::all_all);
        opened->facts.ExposesExternalVFSPath = path != file.name;
        return opened;
    }

    llvm::ErrorOr<vfs::Status> status(const Twine &path) override
    {
        auto file = openFileForRead(path);
        return file ? (*file)->status() : file.getError();
    }
};

/* ---- Errors ---- */

struct error_list : TextDiagnosticPrinter {
    GArray *errors = nullptr;

    using TextDiagnosticPrinter::TextDiagnosticPrinter;

    static std::optional<clang_error_kind> kind_of(const Diagnostic &info, std::string &name)
    {
        QualType types[2];
        for (unsigned index = 0; index < info.getNumArgs(); index++) {
            void *value = info.getArgKind(index) != DiagnosticsEngine::ak_std_string
                              ? reinterpret_cast<void *>(info.getRawArg(index))
                              : nullptr;
            if (info.getArgKind(index) == DiagnosticsEngine::ak_declarationname) {
                name = DeclarationName::getFromOpaquePtr(value).getAsString();
            } else if (info.getArgKind(index) == DiagnosticsEngine::ak_nameddecl) {
                name = static_cast<NamedDecl *>(value)->getNameAsString();
            } else if (info.getArgKind(index) == DiagnosticsEngine::ak_qualtype) {
                const QualType type = types[index % 2] = QualType::getFromOpaquePtr(value);
                const TagDecl *tag = type->getBaseElementTypeUnsafe()->getAsTagDecl();
                if (tag != nullptr && tag->isEnum() && tag->getDefinition() == nullptr) {
                    name = tag->getNameAsString();
                    return CLANG_INCOMPLETE_ENUM;
                }
            }
        }
        switch (info.getID()) {
        case diag::err_typecheck_expect_scalar_operand:
            return types[0]->isVoidType() ? std::nullopt : std::optional(CLANG_AGGREGATE_AS_SCALAR);
        case diag::err_typecheck_convert_incompatible:
            /* Its third argument says what was being done, and 2 stands for a `return`. */
            return types[0]->isVoidType() && info.getRawArg(2) == 2
                       ? std::optional(CLANG_VOID_RETURNED)
                       : std::nullopt;
        case diag::err_undeclared_var_use:
            return CLANG_UNDECLARED_NAME;
        case diag::err_use_with_wrong_tag:
            return CLANG_SHARED_TAG;
        case diag::err_conflicting_types:
        case diag::err_redeclaration_different_type:
        case diag::err_redefinition_different_type:
            return CLANG_CONFLICTING_TYPES;
        default:
            return std::nullopt;
        }
    }

    void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic &info) override
    {
        TextDiagnosticPrinter::HandleDiagnostic(level, info);
        if (errors == nullptr || !info.getLocation().isValid()) {
            return;
        }
        const auto offset = [&](SourceLocation place) {
            return info.getSourceManager().getDecomposedExpansionLoc(place).second;
        };
        std::string name;
        const auto kind = level >= DiagnosticsEngine::Error ? kind_of(info, name) : std::nullopt;
        if (kind) {
            const SourceRange range =
                info.getNumRanges() != 0 ? info.getRange(0).getAsRange() : info.getLocation();
            const clang_error error = {*kind, g_intern_string(name.c_str()),
                                       offset(info.getLocation()), offset(range.getBegin()),
                                       offset(range.getEnd())};
            g_array_append_val(errors, error);
        } else if (info.getID() == diag::note_previous_implicit_declaration && errors->len != 0) {
            g_array_index(errors, clang_error, errors->len - 1).kind = CLANG_DECLARED_LATE;
        }
    }
};

/* ---- GCC's order of evaluation, where C leaves it open and clang's differs ---- */

struct gcc_order : ASTConsumer {
    ASTContext &context;
    SmallVector<Expr *> steps; /* Of the assignment that is being rewritten. */

    explicit gcc_order(ASTContext &own) : context(own)
    {
    }

    /* GCC drops a conversion that changes neither the bits nor their meaning. */
    bool is_dropped(const Expr *expr) const
    {
        const auto *cast = dyn_cast<CastExpr>(expr);
        if (cast == nullptr || cast->getCastKind() != CK_IntegralCast) {
            return isa<ParenExpr>(expr) || (cast != nullptr && (cast->getCastKind() == CK_NoOp ||
                                                                cast->getCastKind() == CK_BitCast));
        }
        const QualType from = cast->getSubExpr()->getType();
        return context.getIntWidth(from) == context.getIntWidth(cast->getType()) &&
               from->isSignedIntegerOrEnumerationType() ==
                   cast->getType()->isSignedIntegerOrEnumerationType();
    }

    const VarDecl *variable_read_by(const Expr *expr) const
    {
        const auto *name = dyn_cast<DeclRefExpr>(expr->IgnoreParenNoopCasts(context));
        return name != nullptr && expr->getType()->isScalarType() && !expr->isGLValue()
                   ? dyn_cast<VarDecl>(name->getDecl())
                   : nullptr;
    }

    Expr *evaluate_now(Expr *expr)
    {
        steps.push_back(new (context)
                            OpaqueValueExpr(expr->getExprLoc(), expr->getType(),
                                            expr->getValueKind(), expr->getObjectKind(), expr));
        return steps.back();
    }

    /* Evaluates all of an expression but its last operation. A local is read where it is used. */
    void evaluate_operands(Stmt *&slot, bool is_last_operation)
    {
        auto *expr = cast<Expr>(slot);
        const VarDecl *variable = variable_read_by(expr);
        const auto *unary = dyn_cast<UnaryOperator>(expr);
        const auto *binary = dyn_cast<BinaryOperator>(expr);
        const auto *element = dyn_cast<ArraySubscriptExpr>(expr);
        const auto *cast = dyn_cast<CastExpr>(expr);
        const bool is_place =
            isa<DeclRefExpr, MemberExpr>(expr) || (unary && unary->getOpcode() == UO_Deref) ||
            (element && element->getBase()->IgnoreParenImpCasts()->getType()->isArrayType()) ||
            (cast && !cast->getSubExpr()->getType()->isScalarType());
        const bool is_operation =
            cast || (isa<CallExpr>(expr) && llvm::cast<CallExpr>(expr)->getBuiltinCallee() == 0) ||
            (unary && !unary->isIncrementDecrementOp()) ||
            (binary && !binary->isAssignmentOp() && !binary->isLogicalOp() && !binary->isCommaOp());
        if ((variable != nullptr && variable->hasLocalStorage()) || expr->isEvaluatable(context)) {
            return;
        }
        if (is_dropped(expr) || is_place || (is_last_operation && is_operation)) {
            for (Stmt *&operand : expr->children()) {
                evaluate_operands(operand, is_last_operation && is_dropped(expr));
            }
        } else if (expr->isGLValue() || expr->getType()->isScalarType()) {
            slot = evaluate_now(expr);
        }
    }

    /* In `map[next()] = f(x)`, GCC reads x, finds the element, and only then calls f. */
    Stmt *reorder_assignment(BinaryOperator *assignment)
    {
        if (isa<DeclRefExpr>(assignment->getLHS()->IgnoreParens()) ||
            (!assignment->getLHS()->HasSideEffects(context) &&
             !assignment->getRHS()->HasSideEffects(context))) {
            return assignment;
        }
        steps.clear();
        evaluate_operands(*std::next(assignment->child_begin()), true);
        assignment->setLHS(evaluate_now(assignment->getLHS()));
        steps.push_back(assignment);
        return PseudoObjectExpr::Create(context, assignment, steps, steps.size() - 1);
    }

    /* In `score + bonus()`, GCC reads the variable last. */
    void reorder_operands(BinaryOperator *operation) const
    {
        Expr *left = operation->getLHS();
        const BinaryOperatorKind kind = operation->getOpcode();
        const bool commutes = operation->isBitwiseOp() || kind == BO_Mul ||
                              (kind == BO_Add && operation->getType()->isArithmeticType());
        if ((commutes || operation->isComparisonOp()) && variable_read_by(left) != nullptr &&
            variable_read_by(operation->getRHS()) == nullptr &&
            operation->getRHS()->HasSideEffects(context)) {
            operation->setLHS(operation->getRHS());
            operation->setRHS(left);
            operation->setOpcode(commutes ? kind : BinaryOperator::reverseComparisonOp(kind));
        }
    }

    /* In `*(u32 *)(bytes + i)`, GCC trusts the cast and loads a word. clang would work out that the
     * address may be odd, unless something stands between the cast and the sum. */
    void trust_cast(CastExpr *cast) const
    {
        Expr *operand = cast->getSubExpr();
        if (cast->getCastKind() == CK_BitCast && isa<BinaryOperator>(operand->IgnoreParens())) {
            cast->setSubExpr(UnaryOperator::Create(context, operand, UO_Plus, operand->getType(),
                                                   VK_PRValue, OK_Ordinary, operand->getExprLoc(),
                                                   false, FPOptionsOverride()));
        }
    }

    void visit(Stmt *&slot)
    {
        if (slot == nullptr || isa<PseudoObjectExpr>(slot)) {
            return;
        }
        for (Stmt *&child : slot->children()) {
            visit(child);
        }
        if (auto *cast = dyn_cast<CastExpr>(slot)) {
            trust_cast(cast);
        } else if (auto *operation = dyn_cast<BinaryOperator>(slot)) {
            reorder_operands(operation);
            slot = operation->getOpcode() == BO_Assign ? reorder_assignment(operation) : slot;
        }
    }

    bool HandleTopLevelDecl(DeclGroupRef group) override
    {
        for (Decl *declaration : group) {
            const auto *function = dyn_cast<FunctionDecl>(declaration);
            if (function != nullptr && function->doesThisDeclarationHaveABody() &&
                !context.getDiagnostics().hasErrorOccurred()) {
                Stmt *body = function->getBody();
                visit(body);
            }
        }
        return true;
    }
};

struct emit_in_gcc_order : EmitBCAction {
    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler,
                                                   StringRef path) override
    {
        std::vector<std::unique_ptr<ASTConsumer>> consumers;
        consumers.push_back(std::make_unique<gcc_order>(compiler.getASTContext()));
        consumers.push_back(EmitBCAction::CreateASTConsumer(compiler, path));
        return std::make_unique<MultiplexConsumer>(std::move(consumers));
    }
};

struct preprocess : PreprocessorFrontendAction {
    void ExecuteAction() override
    {
        CompilerInstance &compiler = getCompilerInstance();
        DoPrintPreprocessedInput(compiler.getPreprocessor(), compiler.takeOutputStream().get(),
                                 compiler.getPreprocessorOutputOpts());
    }
};

/* ---- Assembly ---- */

struct assembler {
    const clang_job &job;
    raw_ostream &messages;
    std::vector<std::string> folders;

    /* LLVM tries a name as it is, and then in each folder. */
    void tell_misses(const std::string &name, size_t folder_count) const
    {
        job.files->assembler_opened(job.files->user, name.c_str(), nullptr, 0);
        for (size_t index = 0; index < folder_count; index++) {
            job.files->assembler_opened(job.files->user, (folders[index] + "/" + name).c_str(),
                                        nullptr, 0);
        }
    }

    void tell_opened(const llvm::MemoryBuffer &file) const
    {
        const std::string path = file.getBufferIdentifier().str();
        job.files->assembler_opened(job.files->user, path.c_str(), file.getBufferStart(),
                                    file.getBufferSize());
        for (size_t index = 0; index < folders.size(); index++) {
            if (StringRef(path).starts_with(folders[index] + "/")) {
                tell_misses(path.substr(folders[index].size() + 1), index);
            }
        }
    }

    /* An error that points at a string is about a file that could not be opened. */
    static void on_error(const llvm::SMDiagnostic &error, void *user)
    {
        const auto *self = static_cast<const assembler *>(user);
        StringRef rest = error.getLineContents().substr(error.getColumnNo());
        if (rest.consume_front("\"")) {
            self->tell_misses(rest.split('"').first.str(), self->folders.size());
        }
        error.print(nullptr, self->messages, false);
    }

    bool run(const TargetOptions &options, StringRef text, llvm::raw_pwrite_stream &object)
    {
        using namespace llvm;
        const Triple triple(options.Triple);
        std::string problem;
        const Target *target = TargetRegistry::lookupTarget(triple, problem);
        SourceMgr sources;
        sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(text, job.path), SMLoc());
        sources.setIncludeDirs(folders);
        sources.setDiagHandler(on_error, this);
        sources.setVirtualFileSystem(vfs::getRealFileSystem());
        const MCTargetOptions settings;
        const std::unique_ptr<MCRegisterInfo> registers(target->createMCRegInfo(triple));
        const std::unique_ptr<MCAsmInfo> syntax(
            target->createMCAsmInfo(*registers, triple, settings));
        const std::unique_ptr<MCInstrInfo> instructions(target->createMCInstrInfo());
        const std::unique_ptr<MCSubtargetInfo> processor(target->createMCSubtargetInfo(
            triple, options.CPU, join(options.FeaturesAsWritten, ",")));
        MCContext context(triple, syntax.get(), registers.get(), processor.get(), &sources);
        context.setDiagnosticHandler(
            [this](const SMDiagnostic &error, auto &&...) { on_error(error, this); });
        const std::unique_ptr<MCObjectFileInfo> format(
            target->createMCObjectFileInfo(context, false));
        context.setObjectFileInfo(format.get());
        std::unique_ptr<MCAsmBackend> backend(
            target->createMCAsmBackend(*processor, *registers, settings));
        std::unique_ptr<MCObjectWriter> writer = backend->createObjectWriter(object);
        const std::unique_ptr<MCStreamer> streamer(target->createMCObjectStreamer(
            triple, context, std::move(backend), std::move(writer),
            std::unique_ptr<MCCodeEmitter>(target->createMCCodeEmitter(*instructions, context)),
            *processor));
        const std::unique_ptr<MCAsmParser> parser(
            createMCAsmParser(sources, context, *streamer, *syntax));
        const std::unique_ptr<MCTargetAsmParser> target_parser(
            target->createMCAsmParser(*processor, *parser, *instructions, settings));
        parser->setTargetParser(*target_parser);
        const bool failed = parser->Run(false);

        /* Every other buffer is a file, or the text of a macro, which no directive included. */
        for (unsigned buffer = 2; buffer <= sources.getNumBuffers(); buffer++) {
            if (sources.getParentIncludeLoc(buffer).isValid()) {
                tell_opened(*sources.getMemoryBuffer(buffer));
            }
        }
        return !failed;
    }
};

/* ---- One run ---- */

std::unique_ptr<FrontendAction> action_for(const clang_job &job)
{
    if (job.output == CLANG_BITCODE) {
        return job.gcc_order ? std::make_unique<emit_in_gcc_order>()
                             : std::make_unique<EmitBCAction>();
    }
    if (job.output == CLANG_NOTHING) {
        return std::make_unique<SyntaxOnlyAction>();
    }
    return std::make_unique<preprocess>();
}

std::shared_ptr<CompilerInvocation> read_flags(const clang_job &job)
{
    static const char *const modes[] = {"-fsyntax-only", "-E", "-c", "-E"};
    std::vector<const char *> words = {"clang", "--no-default-config", "-Qunused-arguments",
                                       modes[job.output]};
    for (const char *const *flag = job.flags; *flag != nullptr; flag++) {
        words.push_back(*flag);
    }
    words.push_back("-");
    CreateInvocationOptions options;
    options.VFS = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
    std::shared_ptr<CompilerInvocation> invocation = createInvocation(words, options);
    if (invocation != nullptr) {
        FrontendOptions &frontend = invocation->getFrontendOpts();
        frontend.Inputs[0] = FrontendInputFile(job.path, frontend.Inputs[0].getKind());
        frontend.DisableFree = invocation->getCodeGenOpts().DisableFree = false;
    }
    return invocation;
}

bool run(const clang_job &job, GArray *errors, SmallString<0> &output, raw_ostream &messages)
{
    const std::shared_ptr<CompilerInvocation> invocation = read_flags(job);
    if (invocation == nullptr) {
        messages << "clang refuses its flags";
        return false;
    }
    const auto files = llvm::makeIntrusiveRefCnt<job_files>(job);
    error_list printer(messages, invocation->getDiagnosticOpts());
    CompilerInstance compiler(invocation);
    compiler.createVirtualFileSystem(files);
    compiler.createDiagnostics(&printer, false);
    printer.errors = errors;
    compiler.setVerboseOutputStream(std::make_unique<llvm::raw_null_ostream>());
    compiler.setOutputStream(std::make_unique<llvm::raw_svector_ostream>(output));
    if (!compiler.ExecuteAction(*action_for(job))) {
        return false;
    }
    if (job.output != CLANG_OBJECT) {
        return true;
    }
    assembler assembly = {job, messages, {}};
    for (const HeaderSearchOptions::Entry &entry : invocation->getHeaderSearchOpts().UserEntries) {
        assembly.folders.push_back(StringRef(entry.Path).rtrim('/').str());
    }
    const std::string text(output);
    output.clear();
    llvm::raw_svector_ostream object(output);
    return assembly.run(invocation->getTargetOpts(), text, object);
}

} // namespace

GBytes *clang_run(const struct clang_job *job, GArray *errors, GError **error)
{
    static std::once_flag once;
    std::call_once(once, [] {
        llvm::InitializeAllTargetInfos();
        llvm::InitializeAllTargets();
        llvm::InitializeAllTargetMCs();
        llvm::InitializeAllAsmParsers();
    });
    SmallString<0> output;
    std::string text;
    llvm::raw_string_ostream messages(text);
    if (!run(*job, errors, output, messages)) {
        g_set_error_literal(error, g_quark_from_static_string("clang"), 0,
                            StringRef(text).rtrim().str().c_str());
        return nullptr;
    }
    return g_bytes_new_take(g_memdup2(output.c_str(), output.size() + 1), output.size());
}

unsigned clang_type_encoding(LLVMMetadataRef type)
{
    return llvm::unwrap<llvm::DIBasicType>(type)->getEncoding();
}

int64_t clang_enumerator_value(LLVMMetadataRef enumerator)
{
    const auto *constant = llvm::unwrap<llvm::DIEnumerator>(enumerator);
    return llvm::APSInt(constant->getValue(), constant->isUnsigned()).extOrTrunc(64).getSExtValue();
}
