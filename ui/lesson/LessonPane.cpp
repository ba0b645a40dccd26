#include "lesson/LessonPane.h"

#include "look/Icons.h"
#include "look/Widgets.h"
#include "window/Actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QRegularExpression>

namespace palanca {
namespace {

/// Buttons and menus would take an ampersand for a shortcut.
QString asCaption(QString text) { return text.replace('&', "&&"); }

QString asMarkdownText(QString text) {
    static const QRegularExpression markup(R"([\\`*_\[\]<>])");
    return text.replace(markup, R"(\\0)");
}

} // namespace

LessonPane::LessonPane(OpenGame& game, Actions& actions, QWidget* parent)
    : QWidget(parent), m_game(game), m_actions(actions),
      m_title(withRole(toolButton(this), "title")), m_count(plainLabel("muted", this)),
      m_text(new LessonText(game.document(), game.folder().path, this)),
      m_page(game.progress().page()) {
    withRole(this, "pane");
    setFocusProxy(m_text);
    auto* contents = new QMenu(this);
    connect(contents, &QMenu::aboutToShow, this, [this, contents] { fillContents(contents); });
    m_title->setMenu(contents);
    m_title->setPopupMode(QToolButton::InstantPopup);
    m_title->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_title->setIcon(themedIcon("contents"));
    m_title->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_title->setMinimumWidth(80);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(7, 3, 6, 3);
    header->setSpacing(2);
    header->addWidget(m_title);
    header->addStretch();
    header->addWidget(toolButton(this, actions.previousPage));
    header->addWidget(m_count);
    header->addWidget(toolButton(this, actions.nextPage));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 4);
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(withRole(new QWidget(this), "rule"));
    layout->addWidget(m_text, 1);

    connect(actions.previousPage, &QAction::triggered, this, [this] { choose(m_page - 1); });
    connect(actions.nextPage, &QAction::triggered, this, [this] { choose(m_page + 1); });
    connect(m_text, &LessonText::linkChosen, this, &LessonPane::follow);
    const auto showInPlace = [this] {
        const double place = m_text->place();
        showPage();
        m_text->setPlace(place);
    };
    followLanguage(this, showInPlace);
    followTheme(this, showInPlace);
}

const Lesson& LessonPane::lesson() const { return m_game.teaching().lesson(presentLanguage()); }

QString LessonPane::section() const {
    return isEmpty() ? QString() : lesson().pages.at(m_page).section;
}

void LessonPane::followSection(const QString& section) { turnTo(lesson().pageOf(section)); }

void LessonPane::choose(int page) {
    turnTo(page);
    emit pageChosen();
}

void LessonPane::turnTo(int page) {
    if (page == m_page || page < 0 || page >= int(lesson().pages.size())) return;
    m_page = page;
    m_game.progress().setPage(page);
    showPage();
    m_text->setPlace(0);
    emit pageChanged();
}

void LessonPane::showPage() {
    const std::vector<Lesson::Page>& pages = lesson().pages;
    const int last = int(pages.size()) - 1;
    m_page = std::max(0, std::min(m_page, last));
    m_actions.previousPage->setEnabled(m_page > 0);
    m_actions.nextPage->setEnabled(m_page < last);
    if (pages.empty()) return;

    m_title->setText(asCaption(pages[m_page].title));
    m_title->setToolTip(tr("All the pages of the lesson"));
    m_count->setText(tr("%1 of %2").arg(m_page + 1).arg(last + 1));
    m_text->setAccessibleName(tr("The lesson"));
    QString markdown = pages[m_page].markdown;
    if (m_page < last)
        markdown += "\n\n[" + asMarkdownText(tr("Next: %1").arg(pages[m_page + 1].title)) +
                    " →](page:next)\n";
    m_text->showPage(markdown);
}

void LessonPane::fillContents(QMenu* menu) {
    menu->clear();
    for (int page = 0; page < int(lesson().pages.size()); page++) {
        QAction* entry = menu->addAction(
            QString("%1.  %2").arg(page + 1).arg(asCaption(lesson().pages[page].title)), this,
            [this, page] { choose(page); });
        if (page == m_page) menu->setDefaultAction(entry);
    }
}

void LessonPane::follow(const QString& link) {
    if (link == "page:next") choose(m_page + 1);
    if (link.startsWith("code:")) choose(lesson().pageOf(link.section(':', 1)));
}

} // namespace palanca
