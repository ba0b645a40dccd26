#pragma once

#include "compile/build/Diagnostics.h"
#include "compile/mistakes/Code.h"

/// The rules behind findProblems(). Each gives nothing when the mistake is not one of its own.
namespace palanca::mistakes {

using Finding = std::optional<Problem>;

// For a file that does not build, from its text.
Finding findBadCharacter(const Code& code);
Finding findUnpairedBracket(const Code& code, const Diagnostic& firstError);

// For one of the compiler's errors, in a file whose brackets pair up.
Finding explainPunctuation(const Code& code, const Diagnostic& error);
Finding explainName(const Code& code, const Diagnostic& error);
Finding explainMeaning(const Code& code, const Diagnostic& error);
Finding explainSyntax(const Code& code, const Diagnostic& error);
/// For an error that lies in no line of the learner's.
Problem explainMissingPart(const Code& code, const Diagnostic& error);

// For what builds but is wrong, starting at one token. In doubt they keep quiet.
Finding findSlip(const Code& code, Index at);
Finding findMissingReturn(const Code& code, Index at);
Finding findCountInALook(const Code& code, Index at);

// Shared by several rules.
Problem missingSemicolon(const Code& code, Index after);
/// The comma read as a decimal point, if it stands tight between two whole numbers.
Finding asDecimalComma(const Code& code, Index comma);

} // namespace palanca::mistakes
