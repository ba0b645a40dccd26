// docs/api.en.md and docs/api.es.md, against the headers that they describe.

#include "support/Captures.h"
#include "support/GameRun.h"
#include "support/Test.h"
#include "syntax/tree/SyntaxTree.h"
#include "system/Files.h"

#include <QTextDocument>

using namespace palanca;
using namespace palanca::test;

namespace {

QString projectFile(const QString& path) {
    return QString::fromStdString(*Files::readText(PALANCA_SOURCE_DIR "/" + path));
}

QStringList examplesOn(const QString& page) { return capturesOf("^```cpp\n([^`]*)^```$", page); }

/// An entry is one line: a dash, signatures in backticks with commas between, a colon, the help.
QStringList signaturesOn(const QString& page) {
    const QStringList heads = capturesOf("^- (`[^`]+`(?:, `[^`]+`)*): \\S.*\\.$", page);
    return capturesOf("`([^`]+)`", heads.join(' '));
}

/// Reads the headers, and spells each public name as the pages do: `canvas.box`, `Wave::Saw`.
class PublicNames {
public:
    QStringList names;

    void read(const std::string& header) {
        const SyntaxTree tree(header);
        for (const Symbol& symbol : tree.symbols()) {
            if (symbol.isPrivate || tree.around(symbol.name, Node::Kind::Namespace)) continue;
            const QString name = QString::fromUtf8(tree[symbol.name].text);
            const QString owner = QString::fromUtf8(symbol.owner);
            if (symbol.scope == none) {
                if (tree[symbol.name - 2] != "enum") names << name;
            } else if (symbol.kind == Symbol::Kind::EnumValue) {
                if (tree.parent(symbol.scope) == none) names << owner + "::" + name;
            } else if (symbol.kind == Symbol::Kind::Type && !isOpaque(owner)) {
                names << owner + "::" + name;
            } else if (!owner.isEmpty() && name != owner && !isOpaque(owner)) {
                names << objects.value(owner, owner.toLower()) + '.' + name;
            }
        }
    }

private:
    const QMap<QString, QString> objects{{"Inspector", "show"}, {"PlayerKeys", "keys"}};

    /// A game makes these with glow() or braces, and never looks inside.
    static bool isOpaque(const QString& type) { return type == "Paint" || type == "Ink"; }
};

QSet<QString> namesOfTheApi() {
    PublicNames api;
    const QString includes = "^#include \"(?:palanca/)?(.*)\"";
    QStringList headers = capturesOf(includes, projectFile("core/runtime/api/palanca.h"));
    for (qsizetype i = 0; i < headers.size(); i++) {
        const QString header = projectFile("core/runtime/api/palanca/" + headers[i]);
        api.read(header.toStdString());
        headers << capturesOf(includes, header);
    }
    api.names.removeIf([](const QString& name) { return name > "KEY_A" && name < "KEY_Z"; });
    api.names << "Game"
              << "SCREEN"
              << "update"
              << "draw"
              << "inspect"
              << "list"
              << "text";
    api.names.removeAll("text.mostBytes");
    return {api.names.begin(), api.names.end()};
}

} // namespace

class ApiPagesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("page");
        for (const char* code : {"en", "es"})
            QTest::newRow(code) << projectFile(QString("docs/api.%1.md").arg(code));
    }

    void itHasAnEntryForEachPublicNameAndNoOther() {
        QFETCH_GLOBAL(QString, page);
        const QStringList names = capturesOf("^([\\w.:]+)", signaturesOn(page).join('\n'));
        const QSet<QString> documented(names.begin(), names.end());
        QCOMPARE((namesOfTheApi() - documented).values().join(' '), "");
        QCOMPARE((documented - namesOfTheApi()).values().join(' '), "");
    }

    void everyExampleBuildsAndLoads() {
        QFETCH_GLOBAL(QString, page);
        QCOMPARE(examplesOn(page).size() * 2, page.count("```"));
        for (QString code : examplesOn(page)) {
            for (const QString& line : code.split('\n'))
                QVERIFY2(line.size() <= 76, qPrintable(line));
            if (!code.contains("#include")) code.prepend("#include \"palanca.h\"\n");
            if (!code.contains("struct Game")) code += "struct Game {};\n";
            if (!code.contains("void update("))
                code += "void update(Game&, const Input&) {}\nvoid draw(const Game&, Canvas&) {}\n";
            GameRun run(code.toStdString());
            run.advance();
            QCOMPARE(run.picture().screen.x, 640);
        }
    }

    void itHasTheStructureOfTheEnglishPage() {
        QFETCH_GLOBAL(QString, page);
        const QString english = projectFile("docs/api.en.md");
        const QString skeleton = "^(#+ |```|\\||- `[^`]+`|$)";
        QCOMPARE(capturesOf(skeleton, page), capturesOf(skeleton, english));
        QCOMPARE(signaturesOn(page), signaturesOn(english));
    }

    void qtShowsEverySignatureAsItIsWritten() {
        QFETCH_GLOBAL(QString, page);
        QTextDocument document;
        document.setMarkdown(page,
                             QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                 QTextDocument::MarkdownNoHTML);
        const QString shown = document.toPlainText();
        QVERIFY(!shown.contains('`'));
        for (const QString& signature : signaturesOn(page))
            QVERIFY2(shown.contains(signature), qPrintable(signature));
    }
};

PALANCA_TEST(ApiPagesTest)
#include "ApiPagesTest.moc"
