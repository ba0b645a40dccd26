#pragma once

#include "compile/build/Builder.h"

#include <QCoreApplication>

namespace palanca {

/// One mistake in a learner's source.
struct Problem {
    Q_DECLARE_TR_FUNCTIONS(Problem)

public:
    enum class Severity { Error, Warning };

    enum class Kind {
        // The compiler loses its way after these.
        Unexplained,
        CurlyQuotes,
        InvisibleSpace,
        StrayCharacter,
        UnclosedText,
        UnclosedComment,
        MissingSemicolon,
        MissingComma,
        MissingOperator,
        MissingValue,
        MissingCloser,
        UnclosedBlock,
        UnopenedBlock,
        ExtraCloser,
        BareCondition,
        CommasInFor,
        ElseWithoutIf,
        ElseWithCondition,
        SemicolonBeforeElse,
        OutsideFunction,
        NestedFunction,
        SemicolonBeforeBody,
        MisspelledSymbol,
        BadName,
        MissingType,
        BadComment,
        DecimalComma,
        MissingInclude,
        UnknownHeader,
        // These are well written, but mean nothing or the wrong thing.
        UnknownName,
        MistypedName,
        UnknownColor,
        UnknownMember,
        MistypedMember,
        NeedsOwner,
        OutOfScope,
        NotHandedOver,
        UsedTooEarly,
        DeclaredTwice,
        NameTaken,
        MissingGame,
        MissingFunction,
        WrongArguments,
        WrongType,
        ButtonAsCondition,
        MissingCall,
        NotAFunction,
        TooManyValues,
        RemainderOfDecimals,
        ReturnWithoutValue,
        ReturnInVoid,
        ChangesConstant,
        ChangesGameInDraw,
        ChangesReadOnly,
        AssignmentInCondition,
        ComparisonAsStatement,
        EmptyBody,
        MissingReturn,
        WholeDivision,
        CountInALook,
    };

    struct Fix {
        TextSpan span; ///< empty for an insertion
        std::string replacement;
        bool operator==(const Fix&) const = default;
    };

    Severity severity = Severity::Error;
    int line = 1;
    TextSpan span;          ///< the bytes to underline; empty only if the whole source is
    QString compilerWords;  ///< may be empty
    std::optional<Fix> fix; ///< only where it is certain
    Kind kind = Kind::Unexplained;
    QStringList details; ///< the names and numbers that the explanation cites

    // Both are plain text, worded when called, so a change of language needs no new build.
    QString explanation() const;
    QString fixLabel() const; ///< empty if there is no fix

    /// With a fix that replaces what is underlined.
    Problem fixedBy(std::string replacement) const;
    bool isSyntax() const { return kind < Kind::UnknownName; }
    bool operator==(const Problem&) const = default;
};

/// At most three, errors before warnings, in the order of the source. `result` is what building
/// this very source gave.
std::vector<Problem> findProblems(const std::string& source, const BuildResult& result);

} // namespace palanca
