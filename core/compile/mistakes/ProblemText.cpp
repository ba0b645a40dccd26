#include "compile/mistakes/Problem.h"

namespace palanca {

QString Problem::explanation() const {
    const QString first = details.value(0);
    const QString second = details.value(1);
    switch (kind) {
    case Kind::Unexplained: break;
    case Kind::CurlyQuotes:
        return tr("These quotes are curly, as in a document. C++ only understands straight ones.");
    case Kind::InvisibleSpace:
        return tr("There is an invisible character here that is not an ordinary space. It often "
                  "comes with text pasted from a document or a web page.");
    case Kind::StrayCharacter:
        return tr("C++ does not understand the character %1 outside quotes or a comment.")
            .arg(first);
    case Kind::UnclosedText:
        return tr("This text is never closed. It needs another %1 at its end, on the same line.")
            .arg(first);
    case Kind::UnclosedComment:
        return tr("This comment is never closed. What starts with /* must end with */.");
    case Kind::MissingSemicolon:
        return tr("A semicolon is missing here. In C++ every instruction ends with ; as a sentence "
                  "ends with a full stop.");
    case Kind::MissingComma:
        return tr("A comma seems to be missing between %1 and %2.").arg(first, second);
    case Kind::MissingOperator:
        return tr("Something is missing between %1 and %2, such as +, * or =.").arg(first, second);
    case Kind::MissingValue: return tr("A number or a name is missing after %1 here.").arg(first);
    case Kind::MissingCloser:
        return tr("A closing %1 is missing here. Every %2 needs its own.").arg(first, second);
    case Kind::UnclosedBlock:
        return tr("A closing } is missing here. The block that opens with { on line %1 never ends.")
            .arg(first);
    case Kind::UnopenedBlock:
        return tr("An opening { is missing here. The } on line %1 has no block to close.")
            .arg(first);
    case Kind::ExtraCloser:
        return tr("This %1 has nothing to close. Either it is one too many, or a %2 is missing "
                  "before it.")
            .arg(first, second);
    case Kind::BareCondition:
        return tr("What follows %1 goes in parentheses, like this: %1 (…)").arg(first);
    case Kind::CommasInFor:
        return tr("The three parts of a for are separated by semicolons, not commas: for (int i = "
                  "0; i < 10; i++)");
    case Kind::ElseWithoutIf:
        return tr("This else has no if just before it. When an if has several instructions, put "
                  "them between { and }.");
    case Kind::OutsideFunction:
        return tr("This instruction is outside every function, so it would never run. Move it into "
                  "one, such as update.");
    case Kind::ElseWithCondition:
        return tr("An else takes no condition. To test another one, write else if (…).");
    case Kind::SemicolonBeforeElse:
        return tr("This semicolon ends the if, which leaves its else alone. No semicolon goes "
                  "between } and else.");
    case Kind::NestedFunction:
        return tr("A function cannot be defined inside another. Move %1 out, above the function "
                  "that uses it.")
            .arg(first);
    case Kind::SemicolonBeforeBody:
        return tr(
            "This semicolon cuts the function off from its body. No semicolon goes before the {.");
    case Kind::MisspelledSymbol: return tr("C++ writes this as %1, not %2.").arg(first, second);
    case Kind::BadName:
        return tr("%1 cannot be a name. A name is one word, starts with a letter, and is not one "
                  "of the words of C++ itself.")
            .arg(first);
    case Kind::MissingType:
        return tr("%1 needs a type before its name, such as int for a whole number or float for "
                  "decimals.")
            .arg(first);
    case Kind::BadComment:
        return tr("If this is meant as a comment, start it with two slashes: //");
    case Kind::DecimalComma:
        return tr("C++ writes decimals with a dot: %1, not %2.").arg(first, second);
    case Kind::MissingInclude:
        return tr("To use %1, the file needs this line at the top: %2").arg(first, second);
    case Kind::UnknownHeader:
        return tr("There is no file called %1 to include. Check its spelling.").arg(first);
    case Kind::UnknownName:
        return tr("Nothing is called %1. Check its spelling, or declare it before you use it.")
            .arg(first);
    case Kind::MistypedName: return tr("Nothing is called %1. Did you mean %2?").arg(first, second);
    case Kind::UnknownColor:
        return tr("There is no colour called %1 yet. A colour is its red, green and blue, each "
                  "from 0 to 255: %2")
            .arg(first, second);
    case Kind::UnknownMember:
        return tr("%2 has nothing called %1. Check the spelling, and look at what %2 holds.")
            .arg(first, second);
    case Kind::MistypedMember:
        return tr("%3 has nothing called %1. Did you mean %2?")
            .arg(first, second, details.value(2));
    case Kind::NeedsOwner:
        return tr("%1 belongs to something else, so it needs its full name here: %2")
            .arg(first, second);
    case Kind::OutOfScope:
        return tr("%1 only exists inside the block where it is declared, on line %2. Declare it "
                  "further out, or make it a field of Game.")
            .arg(first, second);
    case Kind::NotHandedOver:
        return tr("There is no %1 in this function. A function only has what it is given in its "
                  "parentheses: %2")
            .arg(first, second);
    case Kind::UsedTooEarly:
        if (details.size() > 2)
            return tr("%1 is defined further down, on line %2, but C++ reads from top to bottom. "
                      "Move it above the code that uses it, or announce it there with this "
                      "declaration: %3")
                .arg(first, second, details[2]);
        return tr("%1 is defined further down, on line %2, but C++ reads from top to bottom. Move "
                  "its definition above the code that uses it.")
            .arg(first, second);
    case Kind::DeclaredTwice:
        return tr("The name %1 is already declared on line %2. Remove one of the two, or give this "
                  "one another name.")
            .arg(first, second);
    case Kind::NameTaken:
        return tr("The name %1 is already taken by Palanca or by C++. Choose another one.")
            .arg(first);
    case Kind::MissingGame:
        return tr("Every game needs a struct Game { }; above update and draw. It holds all that "
                  "the game remembers.");
    case Kind::MissingFunction:
        return tr("Every game needs a function that starts exactly like this: %1").arg(first);
    case Kind::WrongArguments:
        if (first == "removeIf")
            return tr("removeIf needs the name of a function, with no brackets after it. That "
                      "function must take one item of this list and return true or false, and no "
                      "other function may have its name.");
        if (second.isEmpty())
            return tr("The values given to %1 are not the ones that it takes.").arg(first);
        return tr("The values given to %1 are not the ones that it takes. Check their number, "
                  "order and type: %2")
            .arg(first, second);
    case Kind::WrongType:
        return tr("The types do not match here: this gives one kind of value where another is "
                  "needed, such as a text or a Vec in place of a number.");
    case Kind::ButtonAsCondition:
        return tr("A button is not true or false by itself. Add .held for “is down” or .pressed "
                  "for “has just gone down”.");
    case Kind::MissingCall:
        return tr("%1 is a function, so it needs parentheses to run: %1()").arg(first);
    case Kind::NotAFunction:
        return tr("%1 is a value here, not a function, so it cannot be followed by parentheses.")
            .arg(first);
    case Kind::TooManyValues:
        return tr("There are more values between these braces than there is room for.");
    case Kind::RemainderOfDecimals:
        return tr(
            "The % sign only works with whole numbers. With decimals, use wrap(value, size).");
    case Kind::ReturnWithoutValue:
        return tr("This function has to give back a value, so write one after return.");
    case Kind::ReturnInVoid:
        return tr("This function is void, so it cannot give back a value. Change void to the "
                  "value's type, or remove the value.");
    case Kind::ChangesConstant:
        return tr("%1 is a constant, so the game cannot change it. For a value that changes, add a "
                  "field to Game that starts as %1.")
            .arg(first);
    case Kind::ChangesGameInDraw:
        return tr("Drawing can look at the game but not change it. Make this change in update.");
    case Kind::ChangesReadOnly:
        return tr("%1 is marked const here, so it can be read but not changed.").arg(first);
    case Kind::AssignmentInCondition:
        return tr("A single = stores a value. To ask whether two values are equal, write ==.");
    case Kind::ComparisonAsStatement:
        return tr("== only compares, so this changes nothing. To store a value, write a single =.");
    case Kind::EmptyBody:
        return tr("This semicolon ends the %1 too soon, so the code after it does not belong to "
                  "the %1.")
            .arg(first);
    case Kind::MissingReturn:
        return tr("%1 has to give back a value, but it can reach its end without a return.")
            .arg(first);
    case Kind::WholeDivision:
        return tr("%1 is 0, because dividing whole numbers drops the decimals. Write %2 to keep "
                  "them.")
            .arg(first, second);
    case Kind::CountInALook:
        return tr("Drawing only looks at the game, so this change to %1 is undone after each "
                  "frame. Make it in update.")
            .arg(first);
    }
    return tr("The compiler does not understand this. Look for a slip here or just before.");
}

QString Problem::fixLabel() const {
    if (!fix) return {};
    const QString text = QString::fromStdString(fix->replacement).trimmed();
    switch (kind) {
    case Kind::CurlyQuotes: return tr("Use straight quotes");
    case Kind::InvisibleSpace: return tr("Use ordinary spaces");
    case Kind::StrayCharacter:
    case Kind::NeedsOwner: return tr("Change to %1").arg(details.value(1));
    case Kind::CommasInFor: return tr("Use semicolons");
    case Kind::DecimalComma: return tr("Use a dot");
    default: break;
    }
    if (text.isEmpty()) return tr("Remove it");
    return fix->span.length == 0 ? tr("Add %1").arg(text) : tr("Change to %1").arg(text);
}

} // namespace palanca
