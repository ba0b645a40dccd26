#pragma once

#include "content/lesson/Diagram.h"
#include "content/lesson/TryLinks.h"
#include "kit/text/Prose.h"

#include <QCache>

namespace palanca {

/// One page of a lesson, alive: its constants show their values, and its buttons set them.
class LessonText : public Prose {
    Q_OBJECT

public:
    LessonText(SourceDocument& source, QString gameFolder, QWidget* parent);

    enum class Values { Shown, Hidden }; ///< beside the names of constants
    void showPage(const QString& markdown, Values values = Values::Shown);

signals:
    void constantChosen(const std::string& name);
    /// A link that is not this widget's own business, such as `code:jump`.
    void linkChosen(const QString& link);
    void failed(const palanca::Error& error);

private:
    void placeDiagrams();
    void placeButtons();
    void linkConstants(Values values);
    void explainTerms();
    void showValues();
    void follow(const QString& link);

    SourceDocument& m_source;
    QString m_gameFolder;
    TryLinks m_trials;
    QCache<QString, Diagram> m_diagrams{4}; ///< a page is laid out again at each check and hint
};

} // namespace palanca
