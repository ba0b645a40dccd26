#include "shell/marking/MarkingDialog.h"

#include "kit/access/TabOrder.h"
#include "kit/look/Icons.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "shell/marking/GameMarker.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace palanca {

MarkingDialog::MarkingDialog(Marking& marking, GradeBook book, std::size_t row, QWidget* parent)
    : QDialog(parent), m_marking(marking), m_book(std::move(book)), m_learners(new QComboBox(this)),
      m_titles(new QComboBox(this)), m_status(new ElidedLabel("muted", this)),
      m_rows(new QVBoxLayout(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Mark"));
    m_learners->setObjectName("learners");
    m_learners->setAccessibleName(tr("Learner"));
    for (const Grade& one : m_book.rows) m_learners->addItem(one.name());
    m_learners->setCurrentIndex(int(row));
    m_titles->setObjectName("games");
    m_titles->setAccessibleName(tr("Game"));
    m_status->setObjectName("status");
    layOut();
    sizeWithinWindow(*this, {1360, 760});

    connect(m_learners, &QComboBox::currentIndexChanged, this, &MarkingDialog::readLearner);
    connect(m_titles, &QComboBox::currentIndexChanged, this, &MarkingDialog::showGame);
    connect(&marking.workspace().saver(), &Saver::failed, this, &MarkingDialog::showSaving);
    connect(&marking.workspace().saver(), &Saver::caughtUp, this, &MarkingDialog::showSaving);
    connect(this, &QDialog::finished, &marking, &Marking::save);
    showSaving();
    readLearner();
}

/// The page reads the book, also on another thread, so it goes first.
MarkingDialog::~MarkingDialog() { delete m_page; }

QToolButton* MarkingDialog::addStep(int step, const char* icon, const QString& text,
                                    const QKeySequence& keys) {
    auto* action = new QAction(themedIcon(icon), text, this);
    action->setShortcut(keys);
    action->setToolTip(text + " (" + keys.toString(QKeySequence::NativeText) + ')');
    const auto enable = [this, action, step] {
        const int to = m_learners->currentIndex() + step;
        action->setEnabled(to >= 0 && to < m_learners->count());
    };
    enable();
    connect(m_learners, &QComboBox::currentIndexChanged, action, enable);
    connect(action, &QAction::triggered, this,
            [this, step] { m_learners->setCurrentIndex(m_learners->currentIndex() + step); });
    return toolButton(this, action);
}

void MarkingDialog::layOut() {
    auto* top = new QHBoxLayout;
    top->addWidget(addStep(-1, "previous", tr("Previous learner"), Qt::ALT | Qt::Key_Left));
    top->addWidget(m_learners);
    top->addWidget(addStep(1, "next", tr("Next learner"), Qt::ALT | Qt::Key_Right));
    top->addSpacing(zoomed(12));
    top->addWidget(m_titles);
    top->addStretch();
    for (QComboBox* box : {m_learners, m_titles}) box->setFixedWidth(zoomed(280));

    auto* close = new QPushButton(tr("Close"), this);
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(close);
    m_rows->addLayout(top);
    m_rows->addLayout(bottom);
}

bool MarkingDialog::focusNextPrevChild(bool next) { return tabThrough(*this, next); }

const Grade& MarkingDialog::grade() const {
    return m_book.rows.at(std::size_t(m_learners->currentIndex()));
}

void MarkingDialog::readLearner() {
    m_titles->clear();
    showText(tr("Reading…"));
    if (m_learners->currentIndex() < 0) return;
    const Grade* wanted = &grade();
    m_background.run(
        [this, wanted]() -> Result<std::vector<GameToMark>> {
            const Result<HandIn> work = wanted->sender.work();
            if (!work) return work.error();
            return GameToMark::allIn(*work, *wanted, m_book);
        },
        [this, wanted](const Result<std::vector<GameToMark>>& games) {
            if (wanted == &grade() && m_titles->count() == 0) listGames(games);
        });
}

void MarkingDialog::listGames(const Result<std::vector<GameToMark>>& games) {
    if (!games) return showText(games.error().message);
    m_games = *games;
    for (const GameToMark& one : m_games) {
        QString title = one.game.title.in(presentLanguage());
        if (!one.twins.isEmpty() && !one.game.isStock) title += " (" + one.game.name + ')';
        if (one.isOwn) title = tr("%1 · their own").arg(title);
        if (!one.tasks.empty()) title = tr("%1 · tasks to mark").arg(title);
        m_titles->addItem(title);
    }
}

void MarkingDialog::showGame() {
    if (m_titles->currentIndex() < 0) return;
    setPage(new GameMarker(m_games.at(std::size_t(m_titles->currentIndex())), grade(), m_book,
                           m_marking, this));
}

/// The keyboard stays with a list that is being stepped through.
void MarkingDialog::setPage(QWidget* page) {
    const bool isChoosing = m_page && (m_learners->hasFocus() || m_titles->hasFocus());
    m_rows->insertWidget(1, page, 1);
    page->show();
    if (!isChoosing) page->setFocus();
    delete std::exchange(m_page, page);
}

void MarkingDialog::showText(const QString& text) {
    QLabel* label = plainLabel("lead", this);
    label->setObjectName("why");
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    setPage(label);
}

void MarkingDialog::showSaving() {
    Failure failure = m_marking.workspace().saver().failure();
    if (!failure && !m_marking.book().unread.empty()) failure = m_marking.book().unread.front();
    m_status->setText(failure ? failure->message : tr("Marks and comments are saved as you type."));
    setStyleFlag(m_status, "invalid", failure.has_value());
}

} // namespace palanca
