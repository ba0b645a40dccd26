#pragma once

#include "panes/code/CodeEditor.h"

namespace palanca {

class Actions;

/// Takes the caret to a definition or to a function, and back again.
class Navigation : public QObject {
    Q_OBJECT

public:
    Navigation(SourceDocument& document, CodeEditor& editor, Actions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The offset of the name there, if Ctrl is down and that name leads anywhere.
    std::optional<std::size_t> linkUnder(const QMouseEvent& mouse) const;
    /// As the API's page spells it; empty for any other name.
    QString apiUsageAt(std::size_t offset) const;
    void follow(std::size_t offset);
    void jump(std::size_t from, std::size_t to);
    void goBack();
    void show(std::size_t offset);
    void listFunctions();
    void keepPlaces(const TextChange& change);

    SourceDocument& m_document;
    CodeEditor& m_editor;
    Actions& m_actions;
    std::vector<std::size_t> m_places; ///< to go back to, the latest last
    std::optional<std::size_t> m_pressedLink;
};

} // namespace palanca
