// Whatever a slider does equals a fresh build of the text. Each use of a constant below is played
// as the window plays it, and compared with a build in which no constant is live.

#include "engine/run/Replay.h"
#include "support/Test.h"
#include "syntax/source/LiveCopy.h"

#include <random>

using namespace palanca;

namespace {

/// `@` stands for the constant, and `$` keeps the other names of one use apart from the rest.
struct ConstantUse {
    const char* name;
    bool live;
    const char* code;
    const char* result = "f$()";
    const char* declaration = "const int @ = 3;";
};

const std::vector<ConstantUse>& constantUses() {
    static const std::vector<ConstantUse> uses = {
        {"in a function", true, "int f$() { return @ * 2; }"},
        {"float", true, "", "@", "const float @ = 0.1f;"},
        {"double", true, "", "@", "static const double @{0.1};"},
        {"bool", true, "", "@", "const bool @ = true;"},
        {"second of two", true, "", "@ + A$", "const int A$ = 1, @ = 3;"},
        {"a field's default", true, "struct S$ { int n = @; };", "S$().n"},
        {"constructor", true, "struct S$ { int n; S$(); }; S$::S$() : n{@} {}", "S$().n"},
        {"default argument", true, "int f$(int n = @); int f$(int n) { return n; }"},
        {"index", true, "const int T$[9] = {9, 8, 7, 6, 5, 4, 3}; int f$() { return T$[@]; }"},
        {"comparison", true, "int f$() { int n = 0; for (; n < @; n++) {} return n; }"},
        {"local constant", true, "int f$() { const int n = @ + 1; return n; }"},
        {"macro", true, "#define M$ (@ * 2)\nint f$() { return M$; }"},
        {"table of functions", true,
         "int f$() { return @; } struct S$ { int (*act)(); }; const S$ T$[] = {{f$}};",
         "T$[0].act()"},
        {"beside a static", true,
         "int f$(int n = 1) { static const int s = 5; return s * @ + n; }"},
        {"static method", true, "struct S$ { static int f(int n) { return n * @; } };", "S$::f(2)"},
        {"type in a list", true, "struct S$ { int n = @; }; using L$ = List<S$, 2>;", "S$().n"},

        {"constexpr", false, "", "@", "constexpr int @ = 3;"},
        {"float in a double", false, "", "@", "const double @ = 0.1f;"},
        {"conditional", false, "", "@", "#ifndef X\nconst int @ = 3;\n#endif"},
        {"array", false, "struct S$ { char cells[2][@]; };", "sizeof(S$)"},
        {"second array", false, "struct S$ { char a, cells[@]; };", "sizeof(S$)"},
        {"array of pointers", false, "struct S$ { const char* names[@]; };", "sizeof(S$)"},
        {"global array", false, "const char T$[@ + 1] = {};", "sizeof T$"},
        {"local array", false, "int f$() { const int n = @; char a[n]; return sizeof a; }"},
        {"capacity", false, "struct S$ { List<int, @> items; };", "sizeof(S$)"},
        {"template", false, "template <int N> int t$() { return N; } int f$() { return t$<@>(); }"},
        {"case", false, "int f$() { switch (2) { case @: return 1; } return 0; }"},
        {"qualified case", false, "int f$() { switch (2) { case ::@: return 1; } return 0; }"},
        {"enum", false, "enum { E$ = @ };", "E$"},
        {"computed", false, "const int A$ = @ * 2, B$ = A$ + 1;", "B$"},
        {"in a Vec", false, "const Vec V$ = {@, 0};", "V$.x"},
        {"in brackets", false, "const Vec V$(@, 0);", "V$.x"},
        {"in a namespace", false, "namespace n$ { const int A = @; }", "n$::A"},
        {"static", false, "int f$() { static int s = @; return s; }"},
        {"static lambda", false,
         "int f$() { static int s = [] { int n = 1; return n + @; }(); return s; }"},
        {"static member", false, "struct S$ { static inline int s = @; };", "S$::s"},
        {"member outside", false, "struct S$ { static int s; }; int S$::s = @;", "S$::s"},
        {"static by macro", false, "#define M$(n) static int s = n\nint f$() { M$(@); return s; }"},
        {"global by macro", false, "#define M$ (@ * 2)\nconst int G$ = M$;", "G$"},
        {"global by function", false,
         "int f$() { return @; } int g$() { return f$(); } const int G$ = g$();", "G$"},
        {"global by callback", false,
         "int f$() { return @; } int g$(int (*f)()) { return f(); } const int G$ = g$(f$);", "G$"},
        {"global by table", false,
         "int f$() { return @; } struct S$ { int (*act)(); }; const S$ T$ = {f$};"
         "const int G$ = T$.act();",
         "G$"},
        {"global by operator", false,
         "int operator%(Vec, Vec) { return @; } const int G$ = Vec() % Vec();", "G$"},
        {"global struct", false, "struct S$ { int n = @; }; struct D$ : S$ {}; D$ G$;", "G$.n"},
        {"global with its struct", false, "struct S$ { int n = @; } G$;", "G$.n"},
        {"global by alias", false, "struct S$ { int n = @; }; using A$ = S$; A$ G$;", "G$.n"},
        {"global by typedef", false, "struct S$ { int n = @; }; typedef S$ A$; A$ G$;", "G$.n"},
    };
    return uses;
}

/// A static that keeps a variable can hold any constant at all, so these get a game each.
const std::vector<ConstantUse> usesThroughVariables = {
    {"static from a local", false, "int f$() { int n = @; static int s = n; return s; }"},
    {"static from an argument", false, "int f$(const Vec& v) { static float s = v.x; return s; }",
     "f$({@, 0})"},
};

/// The constant of use number N is KN.
std::string gameUsing(const std::vector<ConstantUse>& uses) {
    QString code = "#include \"palanca.h\"\n";
    QString report;
    for (std::size_t i = 0; i < uses.size(); i++) {
        const auto numbered = [i](QString text) {
            return text.replace('@', "K$").replace('$', QString::number(i));
        };
        code += numbered(QString("%1\n%2\n").arg(uses[i].declaration, uses[i].code));
        report += numbered(QString("show.number(\"%1\", %2);\n").arg(uses[i].name, uses[i].result));
    }
    return (code + "struct Game {};\nvoid update(Game&, const Input&) {}\n" +
            "void draw(const Game&, Canvas&) {}\nvoid inspect(const Game&, Inspector& show) {\n" +
            report + "}\n")
        .toStdString();
}

Built builtOrThrow(const std::string& source) {
    const BuildResult result = Builder::buildAndWait(source);
    if (const auto* errors = std::get_if<CompileErrors>(&result))
        qWarning().noquote() << errors->output;
    return std::get<Built>(result);
}

/// No constant under an #if is live, so this compiles each literal where it stands.
Report plainReport(const std::string& source) {
    const std::string plain = "#if 1\n" + source + "#endif\n";
    if (liveCopy(plain).find("palanca_live") != std::string::npos) return {};
    return std::get<Frame>(Replay(builtOrThrow(plain), {}).goTo(1, false)).report;
}

} // namespace

class SliderEqualsBuildTest : public QObject {
    Q_OBJECT

private slots:
    void aConstantIsLiveUnlessItsValueIsTakenOnce() {
        QStringList wrong;
        for (const auto& uses : {constantUses(), usesThroughVariables})
            for (const ConstantUse& use : uses)
                if (findByName(findConstants(gameUsing({use})), "K0")->live != use.live)
                    wrong << use.name;
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(", ")));
    }

    void frozenConstantsLeaveTheirNeighboursLive() {
        const Built built = builtOrThrow(gameUsing(constantUses()));
        for (std::size_t i = 0; i < constantUses().size(); i++)
            QVERIFY2(findByName(built.constants, "K" + std::to_string(i))->live ==
                         constantUses()[i].live,
                     constantUses()[i].name);
    }

    void anyMovesOfAnySlidersEqualAFreshBuild() {
        for (int round = 0; round < 6; round++) {
            std::vector<ConstantUse> uses = constantUses();
            std::shuffle(uses.begin(), uses.end(), m_dice);
            if (round > 0) uses.resize(uses.size() / 2);
            compareAfterMovingSliders(gameUsing(uses));
        }
        for (const ConstantUse& use : usesThroughVariables)
            compareAfterMovingSliders(gameUsing({use}));
    }

    void aUseThatTheScannerMissesStillBuildsWithNothingLive() {
        const std::string source =
            gameUsing({{"alignas", true, "struct alignas(1 << @) S$ {};", "alignof(S$)"}});
        QVERIFY(!builtOrThrow(source).constants.at(0).live);
        compareAfterMovingSliders(source);
    }

private:
    double otherValueFor(const Constant& constant) {
        if (constant.type == Constant::Type::Bool) return 1 - constant.value;
        if (constant.type == Constant::Type::Int) return std::array{1, 2, 4, 5}.at(m_dice() % 4);
        return double(m_dice() % 100'000) / 1000 - 50;
    }

    /// Frozen sliders rebuild. Live ones then move under the running game.
    void compareAfterMovingSliders(std::string source) {
        Assignments frozen;
        Assignments live;
        for (const Constant& constant : builtOrThrow(source).constants)
            (constant.live ? live : frozen).push_back({constant.name, otherValueFor(constant)});
        source = withValues(source, frozen);
        Replay replay(builtOrThrow(source), {});
        const Report before = std::get<Frame>(replay.goTo(1, false)).report;
        for (const Assignment& move : live) replay.add(Event::setAt(2, move.name, move.value));
        const Report after = std::get<Frame>(replay.goTo(2, false)).report;
        QCOMPARE(before != after, !live.empty());

        const Report expected = plainReport(withValues(source, live));
        QCOMPARE(after.numbers.size(), expected.numbers.size());
        for (std::size_t i = 0; i < expected.numbers.size(); i++)
            QVERIFY2(after.numbers[i] == expected.numbers[i], expected.numbers[i].name.c_str());
    }

    std::mt19937 m_dice{1};
};

PALANCA_TEST(SliderEqualsBuildTest)
#include "SliderEqualsBuildTest.moc"
