#include "panes/lesson/LessonPane.h"

#include "kit/actions/Actions.h"
#include "kit/controls/ChapterMenu.h"
#include "kit/controls/ProgressDots.h"
#include "kit/look/Icons.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "panes/lesson/ExercisePage.h"

#include <QMenu>

namespace palanca {
namespace {

constexpr int roomyLessonWidth = 680;
constexpr int pageCountWidth = 56; // the arrow beside it keeps still from page 9 to page 10

/// Buttons and menus would take an ampersand for a shortcut.
QString asCaption(QString text) { return text.replace('&', "&&"); }

} // namespace

LessonPane::LessonPane(OpenGame& game, Actions& actions, QWidget* parent)
    : QWidget(parent), m_game(game), m_actions(actions), m_chapter(OpenChapter::of(game)),
      m_title(withRole(toolButton(this), "title")), m_count(plainLabel("muted", this)),
      m_text(new LessonText(game.document(), game.folder().path, this)),
      m_work(new Coursework(game, this)),
      m_exercise(new ExercisePage(game, *m_work, actions, *m_text, this)),
      m_dots(new ProgressDots(*m_work, this)), m_onward(withRole(toolButton(this), "onward")),
      m_header(new QHBoxLayout), m_rows(new QVBoxLayout(this)), m_page(game.progress().page()) {
    withRole(this, "pane");
    setFocusProxy(m_text);
    auto* contents = new QMenu(this);
    connect(contents, &QMenu::aboutToShow, this, [this, contents] { fillContents(contents); });
    m_title->setMenu(contents);
    m_title->setPopupMode(QToolButton::InstantPopup);
    m_title->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_title->setIcon(themedIcon("contents"));
    m_onward->setObjectName("onward");
    m_onward->setCursor(Qt::PointingHandCursor);
    for (QToolButton* button : {m_title, m_onward}) {
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        button->setMinimumWidth(80);
    }
    QSizePolicy keepsItsRow =
        m_onward->sizePolicy(); // or Check would take its place on the last page
    keepsItsRow.setRetainSizeWhenHidden(true);
    m_onward->setSizePolicy(keepsItsRow);
    m_count->setAlignment(Qt::AlignCenter);

    m_header->setContentsMargins(7, 3, 6, 3);
    m_header->setSpacing(2);
    m_header->addWidget(m_title);
    m_header->addStretch();
    m_header->addWidget(m_dots);
    m_header->addWidget(toolButton(this, actions.previousPage));
    m_header->addWidget(m_count);
    m_header->addWidget(toolButton(this, actions.nextPage));
    m_rows->setContentsMargins(1, 1, 1, 4);
    m_rows->setSpacing(0);
    m_rows->addLayout(m_header);
    m_rows->addWidget(withRole(new QWidget(this), "rule"));
    m_rows->addWidget(m_text, 1);
    m_rows->addWidget(withRole(new QWidget(this), "rule"));
    m_rows->addWidget(&m_exercise->bar());
    m_rows->addWidget(m_onward);

    connect(actions.previousPage, &QAction::triggered, this, [this] { choose(m_page - 1); });
    connect(actions.nextPage, &QAction::triggered, this, [this] { choose(m_page + 1); });
    connect(m_onward, &QToolButton::clicked, this, &LessonPane::goOnward);
    connect(m_text, &LessonText::linkChosen, this, &LessonPane::follow);
    connect(m_exercise, &ExercisePage::lineChosen, this, &LessonPane::lineChosen);
    connect(m_exercise, &ExercisePage::roomWanted, this, &LessonPane::pageChanged);
    connect(m_exercise, &ExercisePage::codeChanged, this, [this] {
        emit pageChanged();
        emit pageChosen();
    });
    // Queued, so that a failure on the first page is heard too.
    const auto report = [this](const Error& error) {
        QTimer::singleShot(0, this, [this, error] { emit failed(error); });
    };
    connect(m_exercise, &ExercisePage::failed, this, report);
    if (const Failure failure = m_chapter ? m_chapter->begin() : std::nullopt) report(*failure);
    connect(m_text, &LessonText::failed, this, &LessonPane::failed);
    connect(m_dots, &ProgressDots::chosen, this,
            [this](int exercise) { choose(int(lesson().pages.size()) + exercise); });
    followLanguageAndTheme(this, [this] {
        const double place = m_text->place();
        showPage();
        m_text->setPlace(place);
    });
}

/// In a narrow pane the exercises get a row of their own, which leaves the title whole.
void LessonPane::resizeEvent(QResizeEvent* /*event*/) {
    const bool beside = width() >= zoomed(roomyLessonWidth);
    if (beside == (m_header->indexOf(m_dots) >= 0)) return;
    (beside ? m_rows : m_header)->removeWidget(m_dots);
    if (beside)
        m_header->insertWidget(2, m_dots);
    else
        m_rows->insertWidget(1, m_dots, 0, Qt::AlignRight);
}

void LessonPane::turnToExerciseToOpen() {
    const qsizetype exercise =
        m_work->exercises().ids().indexOf(m_game.progress().takeExerciseToOpen());
    if (exercise >= 0) choose(int(lesson().pages.size() + std::size_t(exercise)));
}

bool LessonPane::needsRoom() const { return m_exercise->needsRoom(); }

const Lesson& LessonPane::lesson() const { return m_game.teaching().lesson(presentLanguage()); }

int LessonPane::pageCount() const {
    return int(lesson().pages.size() + m_work->exercises().in(presentLanguage()).size());
}

QString LessonPane::titleOf(int page) const {
    const int exercise = exerciseAt(page);
    if (exercise < 0) return lesson().pages.at(page).title;
    return tr("Exercise %1: %2")
        .arg(exercise + 1)
        .arg(plainTitle(m_work->exercises().in(presentLanguage()).at(exercise)));
}

bool LessonPane::isHandsOn() const {
    // A run that is stepped through moves the caret, and its question must stay.
    return exerciseAt(m_page) >= 0 || m_chapter || m_game.file().isLent() ||
           m_work->isShowingRun() || !lesson().pages.at(m_page).line.isEmpty();
}

QString LessonPane::section() const {
    if (isEmpty() || !m_pointedAt.isEmpty()) return m_pointedAt;
    if (exerciseAt(m_page) >= 0) return m_exercise->section();
    const Lesson::Page& page = lesson().pages.at(m_page);
    return page.line.isEmpty() ? page.section : page.line;
}

void LessonPane::followSection(const QString& section) {
    if (!isHandsOn()) turnTo(lesson().pageOf(section));
}

void LessonPane::choose(int page) {
    turnTo(page);
    emit pageChosen();
}

void LessonPane::turnTo(int page) {
    if (page == m_page || page < 0 || page >= pageCount()) return;
    m_page = page;
    m_pointedAt.clear();
    m_game.progress().setPage(page);
    showPage();
    m_text->setPlace(0);
    emit pageChanged();
}

void LessonPane::showPage() {
    const int last = pageCount() - 1;
    m_page = std::max(0, std::min(m_page, last));
    m_actions.previousPage->setEnabled(m_page > 0);
    m_actions.nextPage->setEnabled(m_page < last);
    if (isEmpty()) return m_exercise->show({});

    m_title->setText(asCaption(titleOf(m_page)));
    m_title->setToolTip(tr("All the pages of the lesson"));
    m_count->setText(tr("%1 of %2").arg(m_page + 1).arg(last + 1));
    m_count->setMinimumWidth(zoomed(pageCountWidth));
    showOnward();
    m_text->setAccessibleName(tr("The lesson"));
    m_dots->setPresent(exerciseAt(m_page));
    const QString opening = m_chapter && m_page == 0 ? m_chapter->opening() : QString();
    const QString id = exerciseAt(m_page) >= 0 ? m_work->exercises().ids().at(exerciseAt(m_page))
                                               : m_work->questionOnPage(m_page, presentLanguage());
    const bool endsCourse = m_chapter && m_page == last && !m_chapter->next();
    const QString ending = endsCourse ? OpenChapter::closing() : QString();
    m_exercise->show(id, opening, ending);
    if (!m_exercise->isShown())
        m_text->showPage(opening +
                         m_work->withCode(lesson().pages[m_page].markdown, {}, presentLanguage()) +
                         ending);
}

void LessonPane::showOnward() {
    QString caption;
    if (m_page + 1 < pageCount()) {
        // A title with a colon of its own reads badly after another.
        const QString title = titleOf(m_page + 1);
        caption = title.contains(':') ? title : tr("Next: %1").arg(title);
    } else if (const std::optional<GameFolder> chapter =
                   m_chapter ? m_chapter->next() : std::nullopt) {
        caption = tr("Next chapter: %1").arg(chapter->title.in(presentLanguage()));
    }
    m_onward->setText(asCaption(caption) + " →");
    m_onward->setHidden(caption.isEmpty());
}

void LessonPane::goOnward() {
    if (m_page + 1 < pageCount()) return choose(m_page + 1);
    followCourse("chapter:next");
}

void LessonPane::fillContents(QMenu* menu) {
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>());
    const std::vector<bool> passed = m_work->passed();
    for (int page = 0; page < pageCount(); page++) {
        const int exercise = exerciseAt(page);
        if (exercise == 0) menu->addSeparator();
        QString caption = asCaption(titleOf(page));
        if (exercise < 0) caption.prepend(QString("%1.  ").arg(page + 1));
        if (exercise >= 0 && passed[exercise]) caption += "  ✓";
        QAction* entry = menu->addAction(caption, this, [this, page] { choose(page); });
        if (page == m_page) menu->setDefaultAction(entry);
    }
    if (!m_chapter) return;
    const CourseFolder& course = m_chapter->course();
    menu->addSeparator();
    addChapters(*menu->addMenu(tr("Chapters")), course,
                CourseProgress::of(m_game.progress().workspace(), course),
                course.indexOf(m_game.folder()),
                [this](const GameFolder& chapter) { emit chapterChosen(chapter); });
}

void LessonPane::followCourse(const QString& link) {
    if (link == "chapter:own") emit ownGameWanted();
    if (link == "chapter:next" && m_chapter->next()) emit chapterChosen(*m_chapter->next());
    if (!link.startsWith("start:")) return;
    using enum Progress::Start;
    if (const Failure failure = m_chapter->startFrom(link == "start:own" ? OwnCode : SoundCopy))
        emit failed(*failure);
    showPage();
}

void LessonPane::follow(const QString& link) {
    if (m_chapter) followCourse(link);
    const bool toSection = link.startsWith("code:");
    if (link == "page:next") return choose(m_page + 1);
    if (link.startsWith("page:")) return choose(link.section(':', 1).toInt() - 1);
    if (toSection && !isHandsOn()) return choose(lesson().pageOf(link.section(':', 1)));
    if (!toSection && !link.startsWith("line:")) return;
    m_pointedAt = toSection ? link.section(':', 1) : link;
    emit pageChanged();
    emit pageChosen();
}

} // namespace palanca
