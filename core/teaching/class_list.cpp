#include "core/teaching/class_list.h"

#include "core/files/text_file.h"
#include "core/teaching/class_list_rows.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace ql {

namespace {

using ListRow = ClassList::Row;

/// In the order in which they make up a name. `Name` is "Name" or "Jméno", whose meaning depends on the others.
enum class Heading : std::uint8_t { FirstName, Name, Surname, FullName, Other, Unknown };

Heading headingOf(const QString& cell) {
    static const QRegularExpression punctuation(R"([^\p{L}\p{N}])");
    static const auto anyOf = [](const QString& words) {
        return QRegularExpression("^(students?|schuler|pupils?|学生)?(" + words + ")(zaka|studenta|desschulers)?$");
    };
    static const QString first = "(first|given|fore)names?|vornamen?|rufname|krestni(jmeno)?|名|名字";
    static const QString last = "(last|family|sur)names?|nachnamen?|familienname|zuname|prijmeni|姓|姓氏";
    static const QString name = "name[ns]?|jmen[oa]";
    static const QString part = first + u'|' + last + u'|' + name;
    static const std::array patterns{
        anyOf(first), anyOf(name), anyOf(last),
        anyOf(QString("(%1)(and|und|a)?(%1)|").arg(part) +
              "(full|display)name|vollstandigername|anzeigename|celejmeno|celynazev|全名|students?|pupils?|learners?|"
              "participants?|(schuler|teilnehmer|student)(in|innen)?|schulerinnenundschuler|"
              "(lernende|studierende|teilnehmende|auszubildende)r?|za(k|ci)|(zak)?zakyne|student(i|en|ka|ky)|"
              "ucastni(k|ci|ce)|学生|学员|同学|参与者"),
        anyOf("e?mail(ad+res+[ae]?|ovaadresa)?|id(number|nummer)?|nr|no|number|nummer|cislo|class|klasse|trida|groups?|"
              "gruppen?|skupin[ay]|dateofbirth|birthdate|geburtsdatum|datumnarozeni|username|序号|学号|班级|性别|"
              "geb|geboren|born|birthday|narozena?|生日|"
              "出生日期|(电子)?邮[箱件](地址)?")};
    const QString letters =
        cell.left(longestName).normalized(QString::NormalizationForm_KD).toLower().remove(punctuation);
    const auto* found = std::ranges::find_if(patterns, [&](const auto& pattern) { return letters.contains(pattern); });
    return static_cast<Heading>(found - patterns.begin());
}

/// Without an e-mail address, a date or a running number that shares its cell.
QString namePartOf(QString cell) {
    static const QRegularExpression other(
        R"([<(]?(?<![^\s<(,;])[^\s<(,;@]+@[^\s>),;]+[>)]?|[(*]*\b\d{1,4}([./-] ?|[年月])\d{1,2}([./-] ?|[年月])\d{1,4}日?\)?|^\d+[.)、] ?(?=\p{L}))");
    static const QRegularExpression loose(R"(^[\s,;]+|[\s,;]+$)");
    const qsizetype size = cell.size();
    if (size > 4 * longestName) { // It will be refused anyway.
        return cell;
    }
    return cell.remove(other).size() == size ? cell : cell.remove(loose).simplified();
}

bool isChineseName(const QString& text) {
    return std::ranges::all_of(text, [](QChar letter) { return letter.script() == QChar::Script_Han; });
}

bool hasDigit(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
}

bool looksLikeName(const QString& cell) {
    static const QRegularExpression word(R"(\p{L}{2}|\p{Han})");
    static const QRegularExpression sex(
        R"(^(male|female|männlich|weiblich|divers|muž|žena|男|女|mrs?\.?|ms\.?|herr|frau)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = namePartOf(cell);
    return name.contains(word) && !hasDigit(name) && !name.contains(sex);
}

QStringList filledCells(const ListRow& row) {
    QStringList cells = row.cells;
    cells.removeAll(QString());
    return cells;
}

bool isHeaderRow(const ListRow& row) {
    const QStringList cells = filledCells(row);
    const auto count = [&](auto isWanted) { return std::ranges::count_if(cells, isWanted, headingOf); };
    const auto ofNames = count([](Heading heading) { return heading < Heading::Other; });
    const auto known = count([](Heading heading) { return heading != Heading::Unknown; });
    // "Žák" is a surname too, and "student" a role, so one such word among others is not enough.
    const bool hasPlainHeading = count([](Heading heading) { return heading < Heading::FullName; }) > 0;
    return known > 1 || (ofNames > 0 && (hasPlainHeading || cells.size() == 1));
}

/// A word such as "Schüler" or "Žák" among unknown headings. It is no surname or role if whole names stand below it,
/// or if a word beside it stands above dates or numbers.
bool headsTheRowsBelow(const ListRow& row, const QList<ListRow>& below) {
    const auto mostly = [&below](qsizetype column, const auto& holds) {
        return 2 * std::ranges::count_if(below, [&](const ListRow& each) { return holds(each.cells.value(column)); }) >
               below.size();
    };
    const auto isName = [](const QString& cell) { return looksLikeName(cell) && headingOf(cell) == Heading::Unknown; };
    const auto isWholeName = [](const QString& cell) {
        return cell.contains(u' ') || (cell.size() > 1 && isChineseName(cell));
    };
    bool headsNames = false;
    bool isUnlikeThem = false;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        if (headingOf(row.cells[column]) == Heading::FullName && mostly(column, isName)) {
            headsNames = true;
            isUnlikeThem = isUnlikeThem || mostly(column, isWholeName);
        } else if (looksLikeName(row.cells[column]) && mostly(column, hasDigit)) {
            isUnlikeThem = true;
        }
    }
    return headsNames && isUnlikeThem;
}

/// Its index, or -1.
qsizetype headerRowOf(const QList<ListRow>& rows) {
    constexpr qsizetype mostTitleRows = 10;
    bool isBelowTitlesOnly = true;
    for (qsizetype index = 0; index < std::min(rows.size(), mostTitleRows); ++index) {
        const bool isWide = filledCells(rows[index]).size() > 1;
        if (isHeaderRow(rows[index]) ||
            (isWide && isBelowTitlesOnly && headsTheRowsBelow(rows[index], rows.sliced(index + 1)))) {
            return index;
        }
        isBelowTitlesOnly = isBelowTitlesOnly && !isWide;
    }
    return -1;
}

bool isTitleOrTotal(const ListRow& row) {
    static const QRegularExpression words(
        R"(class list|roster|\wliste\b|\bseznam\b|名单|名册|..班$|[:：]|^#|^(class|klasse|kurs|třída|total|summe|anzahl|gesamt|celkem|počet)\b.*\d|^(合计|总计|共\s*\d))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QStringList cells = filledCells(row);
    return cells.size() <= 2 && cells.join(u' ').left(4 * longestName).contains(words);
}

/// How many rows stand above the first student of a list that has no header.
qsizetype titleRowsOf(const QList<ListRow>& rows) {
    const auto isLone = [](const ListRow& row) { return filledCells(row).size() == 1; };
    const auto isNumbered = [](const ListRow& row) { // As in "FI24" or "3.A".
        const QString cell = namePartOf(filledCells(row).front());
        return hasDigit(cell) && std::ranges::any_of(cell, [](QChar letter) { return letter.isLetter(); });
    };
    qsizetype count = 0;
    for (; count + 2 < rows.size() && count < 10; ++count) {
        const auto below = rows.sliced(count + 1);
        const bool standsOut = isLone(rows[count]) && isNumbered(rows[count]) &&
                               (std::ranges::none_of(below, isLone) || std::ranges::none_of(below, isNumbered));
        if (!standsOut && !isTitleOrTotal(rows[count])) {
            break;
        }
    }
    return count;
}

ClassList::Choice columnsByHeading(const QList<ClassList::Column>& columns) {
    const auto find = [&](Heading heading) {
        const auto found = std::ranges::find_if(columns, [heading](const ClassList::Column& column) {
            return !column.example.isEmpty() && headingOf(column.heading) == heading;
        });
        return found == columns.end() ? -1 : found - columns.begin();
    };
    const qsizetype first = find(Heading::FirstName);
    const qsizetype name = find(Heading::Name);
    const qsizetype last = find(Heading::Surname);
    for (const ClassList::Choice& choice : std::initializer_list<ClassList::Choice>{
             {first, last}, {find(Heading::FullName)}, {first, name}, {name, last}, {name}, {last}, {first}}) {
        if (!choice.contains(-1)) {
            return choice;
        }
    }
    return {};
}

ClassList::Choice columnsByLook(const QList<ListRow>& rows, qsizetype columns) {
    const auto mostly = [&](qsizetype column, auto holds) {
        return 2 * std::ranges::count_if(rows, [&](const ListRow& row) { return holds(row.cells.value(column)); }) >=
               rows.size();
    };
    const auto holdsNames = [&](qsizetype column) {
        const bool isConstant = rows.size() > 2 && std::ranges::all_of(rows, [&](const ListRow& row) {
                                    return row.cells.value(column) == rows.front().cells.value(column);
                                });
        return !isConstant && mostly(column, looksLikeName);
    };
    const auto isHalfAName = [](const QString& cell) {
        return isChineseName(cell) ? cell.size() == 1 : !cell.contains(u' ');
    };
    for (qsizetype column = 0; column < columns; ++column) {
        if (holdsNames(column)) {
            const bool goesOn = mostly(column, isHalfAName) && holdsNames(column + 1);
            return goesOn ? ClassList::Choice{column, column + 1} : ClassList::Choice{column};
        }
    }
    return {0};
}

[[noreturn]] void refuseNameCount() {
    throw InputError({.kind = Problem::Kind::BadNameCount, .found = std::to_string(mostStudents)});
}

void refuseOldCodePage(const QString& text) {
    try {
        requireUnicode(text);
    } catch (const InputError& error) {
        throw ClassListError(ClassListError::Cause::OldCodePage, error.problem().line);
    }
}

} // namespace

QString readClassListFile(const QString& path) {
    // .xlsx and .ods are zip files, and .xls is a compound file. A pipe can be read only once.
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) {
        if (const QByteArray start = file.read(4); start == "PK\3\4" || start == "\xD0\xCF\x11\xE0") {
            throw ClassListError(ClassListError::Cause::Workbook, 0);
        }
    }
    QString text = readTextFile(path);
    refuseOldCodePage(text);
    return text;
}

ClassList::ClassList(const QString& text) {
    refuseOldCodePage(text);
    if (text.size() > limits::fileBytes) {
        refuseNameCount();
    }
    rows_ = rowsOfClassList(text);
    if (rows_.size() > 2 * mostStudents) {
        refuseNameCount();
    }
    const qsizetype header = headerRowOf(rows_);
    const QStringList headings = header < 0 ? QStringList() : rows_.at(header).cells;
    for (qsizetype titles = header < 0 ? titleRowsOf(rows_) : header; titles > 0; --titles) {
        titleLines_ << rows_.takeFirst().line;
    }
    rows_.removeIf([&](const ListRow& row) { return row.cells == headings; }); // Each printed page may repeat it.
    for (const ListRow& row : std::as_const(rows_)) {
        columns_.resize(std::max(columns_.size(), row.cells.size()));
        for (qsizetype index = 0; index < row.cells.size(); ++index) {
            Column& column = columns_[index];
            column = {headings.value(index), column.example.isEmpty() ? row.cells[index] : column.example};
        }
    }
    likely_ = columnsByHeading(columns_);
    likely_ = likely_.isEmpty() ? columnsByLook(rows_, columns_.size()) : inNameOrder(likely_);
}

ClassList::Choice ClassList::inNameOrder(Choice choice) const {
    std::ranges::sort(
        choice, {}, [this](qsizetype column) { return std::pair(headingOf(columns_.value(column).heading), column); });
    return choice;
}

ClassList::Reading ClassList::read(const Choice& choice) const {
    const bool startsWithFirstName =
        choice.size() > 1 && headingOf(columns_.value(choice[0]).heading) < Heading::Surname;
    Reading reading{{}, titleLines_};
    for (const ListRow& row : rows_) {
        QStringList parts;
        for (const qsizetype column : choice) {
            parts << namePartOf(row.cells.value(column));
        }
        const bool isChinese = isChineseName(parts.join(QString()));
        if (isChinese && startsWithFirstName) {
            std::ranges::reverse(parts);
        }
        const QString name = parts.join(isChinese ? u"" : u" ").simplified();
        if (name.size() > longestName) {
            throw InputError(
                {.kind = Problem::Kind::NameTooLong, .found = std::to_string(longestName), .line = row.line});
        }
        const bool isTotal = &row == &rows_.back() && hasDigit(row.cells.join(u' ')) && isTitleOrTotal(row);
        if (isTotal ||
            std::ranges::none_of(name.toUcs4(), [](char32_t each) { return QChar::isLetterOrNumber(each); })) {
            reading.linesLeftOut << row.line;
        } else {
            reading.names << name;
        }
    }
    if (reading.names.isEmpty() || reading.names.size() > mostStudents) {
        refuseNameCount();
    }
    return reading;
}

QStringList parseNames(const QString& text) {
    const ClassList list(text);
    return list.read(list.likelyColumns()).names;
}

} // namespace ql
