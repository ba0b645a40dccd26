#include "shell/window/HelpPage.h"

#include "kit/look/Widgets.h"
#include "kit/text/Prose.h"
#include "system/Files.h"
#include "system/Installation.h"
#include "system/Languages.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace palanca {

HelpPage::HelpPage(const QString& name, QAction* action, QWidget* parent) : QDialog(parent) {
    setObjectName(name);
    auto* search = new QLineEdit(this);
    auto* pane = withRole(new QWidget(this), "pane");
    auto* page = new Prose(pane);
    page->setFocusPolicy(Qt::StrongFocus);
    (new QVBoxLayout(pane))->addWidget(page);
    pane->layout()->setContentsMargins(2, 4, 2, 4);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(pane);
    sizeWithinWindow(*this, {760, 640});

    const auto find = [search, page](bool fromTop) {
        if (!fromTop && page->find(search->text())) return;
        page->moveCursor(QTextCursor::Start);
        page->find(search->text());
    };
    connect(search, &QLineEdit::textEdited, this, [find] { find(true); });
    connect(search, &QLineEdit::returnPressed, this, [find] { find(false); });

    const auto showPage = [this, action, search, page] {
        setWindowTitle(action->text());
        search->setPlaceholderText(tr("Search this page"));
        search->setAccessibleName(search->placeholderText());
        page->setAccessibleName(windowTitle());
        const double place = page->place();
        const Result<std::string> text = Files::readText(installation::shared(
            "docs/" + objectName() + '.' + languageCode(presentLanguage()) + ".md"));
        page->showMarkdown(text ? QString::fromStdString(*text) : text.error().message);
        page->setPlace(place);
    };
    connect(action, &QAction::changed, this, [this, action] { setWindowTitle(action->text()); });
    followLanguageAndTheme(this, showPage);
}

void HelpPage::showEntry(const QString& usage) {
    Prose& page = *findChild<Prose*>();
    // The page names only the first and the last of the letter keys.
    const bool isLetterKey = usage.startsWith("KEY_") && usage.size() == 5;
    const QString words = isLetterKey ? "KEY_A" : usage;
    for (QTextCursor found = page.document()->find(words, 0, QTextDocument::FindCaseSensitively);
         !found.isNull();
         found = page.document()->find(words, found, QTextDocument::FindCaseSensitively)) {
        const QString line = found.block().text();
        const QString before = line.left(found.selectionStart() - found.block().position());
        const QChar after = (line + ' ').at(found.positionInBlock());
        if (!found.currentList() || before.contains(": ") ||
            !(before.isEmpty() || before.endsWith(", ")) || (after != u':' && after != u','))
            continue;
        page.setTextCursor(found);
        QScrollBar& bar = *page.verticalScrollBar();
        bar.setValue(bar.value() + page.cursorRect().top() - page.height() / 4);
        return;
    }
}

} // namespace palanca
