#include "window/ApiHelp.h"

#include "base/Files.h"
#include "base/Installation.h"
#include "base/Languages.h"
#include "lesson/Prose.h"
#include "look/Theme.h"
#include "look/Widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace palanca {

ApiHelp::ApiHelp(QWidget* parent) : QDialog(parent) {
    auto* search = new QLineEdit(this);
    auto* pane = withRole(new QWidget(this), "pane");
    auto* page = new Prose(pane);
    page->setFocusPolicy(Qt::StrongFocus);
    (new QVBoxLayout(pane))->addWidget(page);
    pane->layout()->setContentsMargins(2, 4, 2, 4);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(pane);
    resize(zoomed(760), 640);

    const auto find = [search, page](bool fromTop) {
        if (!fromTop && page->find(search->text())) return;
        page->moveCursor(QTextCursor::Start);
        page->find(search->text());
    };
    connect(search, &QLineEdit::textEdited, this, [find] { find(true); });
    connect(search, &QLineEdit::returnPressed, this, [find] { find(false); });

    const auto showPage = [this, search, page] {
        setWindowTitle(tr("Game API"));
        search->setPlaceholderText(tr("Search this page"));
        const double place = page->place();
        const Result<std::string> text = Files::readText(
            installation::shared("docs/api." + languageCode(presentLanguage()) + ".md"));
        page->showMarkdown(text ? QString::fromStdString(*text) : text.error().message);
        page->setPlace(place);
    };
    followLanguage(this, showPage);
    followTheme(this, showPage);
}

} // namespace palanca
