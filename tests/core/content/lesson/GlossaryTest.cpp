#include "content/lesson/Glossary.h"

#include "support/Test.h"

using namespace palanca;

class GlossaryTest : public QObject {
    Q_OBJECT

    static QStringList termsOf(const std::vector<Glossary::Use>& uses) {
        QStringList terms;
        for (const Glossary::Use& use : uses) terms << use.entry.term;
        return terms;
    }

private slots:
    void aTermIsAWholeWordInAnyOfItsForms() {
        const Glossary glossary = Glossary::parse("- **state** (states): One.\n"
                                                  "- **state machine**: Two.\n"
                                                  "- **índice** (*fila*): Three: a `third`.\n"
                                                  "- **loop**, `for`, `&`: Four.\n");
        QCOMPARE(termsOf(glossary.usesInProse("States, a statement, a State machine, subíndice")),
                 QStringList({"state", "state machine"}));
        QCOMPARE(glossary.usesInProse("El Índice").at(0).start, 3);
        QCOMPARE(glossary.usesInProse("fila").at(0).entry.meaning, "Three: a third.");
        QVERIFY(glossary.usesInProse("una fila, for you").empty());
        QCOMPARE(glossary.usesInCode("for (Box& force : loop)").size(), 1U);
        QCOMPARE(termsOf(glossary.usesInCode("&")), QStringList("loop"));
    }

    void anEverydayWordIsATermOnlyWhereItIsSetApart() {
        const Glossary spanish = Glossary::installed(Language::Spanish);
        QCOMPARE(termsOf(spanish.usesInProse(
                     "Si la nave está lista, elige en la lista un tipo de pila: quien programa en "
                     "clase ha estado en el campo con una caja llamada así, llaves y objetos.")),
                 QStringList());
        QCOMPARE(termsOf(spanish.usesInProse("lista")), QStringList("lista"));
        QCOMPARE(termsOf(spanish.usesInCode("List<Vec>")), QStringList("lista"));
        const Glossary english = Glossary::installed(Language::English);
        QCOMPARE(termsOf(english.usesInProse("Type what the class calls a frame: F1 lists it.")),
                 QStringList());
        QCOMPARE(termsOf(english.usesInProse("List")), QStringList("list"));
    }

    void bothLanguagesExplainAsManyTermsAndEachExplainsItself() {
        QCOMPARE(Glossary::installed(Language::Spanish).entries().size(),
                 Glossary::installed(Language::English).entries().size());
        for (const Language language : {Language::English, Language::Spanish}) {
            const Glossary glossary = Glossary::installed(language);
            QVERIFY(glossary.entries().size() > 50);
            for (const Glossary::Entry& entry : glossary.entries())
                QVERIFY2((termsOf(glossary.usesInProse(entry.term)) +
                          termsOf(glossary.usesInCode(entry.term)))
                             .contains(entry.term),
                         qPrintable(entry.term));
        }
    }
};

PALANCA_TEST(GlossaryTest)
#include "GlossaryTest.moc"
