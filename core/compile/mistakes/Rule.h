#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

namespace palanca {

/// One kind of note: its words, and examples of the code that gets it and of code that does not.
/// Each is a constant, beside the function that finds it.
class Rule {
public:
    enum Effect {
        Derails, ///< an error after which the compiler loses its way
        Refused, ///< well written, but it means nothing
        Builds,  ///< a warning
        Plays,   ///< a warning that takes more than the source to find
    };

    /// `text` has code between backticks, and %1, %2… for a Problem's details.
    ///
    /// An example is a piece of `update`, or of what `top:`, `draw:`, `inspect:` or `file:` names,
    /// in the game of RulesTest. `fails:` or `builds:` marks one that does not have the rule's
    /// effect. It is right unless it has one of these, around what the note underlines:
    ///
    ///     ⟦wrong⟧   ⟦wrong→right⟧   ⟦wrong⇒what the fix makes of it⟧   ⟦wrong⇒…⟧, for a wider fix
    Rule(std::string_view name, Effect effect, const char* text,
         std::initializer_list<const char*> examples, const char* fixLabel = nullptr);
    Rule(const Rule&) = delete;
    Rule& operator=(const Rule&) = delete;

    static const std::vector<const Rule*>& all();

    std::string_view name; ///< stored when a note is dismissed, so it must not change
    Effect effect;
    const char* text;
    std::vector<const char*> examples;
    const char* fixLabel; ///< null for “Add…”, “Change to…” or “Remove it”
};

} // namespace palanca
