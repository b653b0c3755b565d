#include "ui/documents/handouts.h"

#include "core/files/file_batch.h"
#include "core/files/output_file.h"
#include "ui/documents/answer_key.h"
#include "ui/documents/moodle.h"
#include "ui/documents/worksheet.h"
#include "ui/preferences/stored_classes.h"
#include "ui/text/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QStringEncoder>

namespace ql {

namespace {

using HandoutFormat = HandoutJob::Format;

QString stemOf(const HandoutJob& job) {
    const QList<const Lesson*> lessons = job.paper.lessons();
    const Lesson& first = *lessons.front();
    const QString subject = lessons.size() == 1 ? first.id.section(u':', first.isOwn() ? 1 : 0) : "queuelab";
    return safeInFileName(job.paper.title.isEmpty() ? subject : job.paper.title) + (job.paper.isTest ? "-test-" : "-") +
           job.language->code;
}

/// Without their endings. `sheet` is followed by its number.
struct PdfNames {
    QString allSheets;
    QString key;
    QString sheet;
    QString solutions;
};

QString subjectOf(const Paper& paper) {
    const QList<const Lesson*> lessons = paper.lessons();
    QStringList numbers;
    for (const Lesson* lesson : lessons) {
        if (lesson->isOwn()) {
            return lessonText(*lesson, "title");
        }
        numbers << QString::number(lesson->number);
    }
    return Text::tr("Lesson %1").arg(numbers.join(u'+'));
}

PdfNames pdfWordsOf(const HandoutJob& job) {
    if (!job.namedFor) {
        const QString stem = stemOf(job);
        return {stem + "-all-sheets", stem + "-key", stem + "-sheet-", stem + "-solutions"};
    }
    constexpr qsizetype roomForTheClass = 16;
    const LanguageScope scope(*job.language);
    const Paper& paper = job.paper;
    QStringList pieces{job.namedFor->left(roomForTheClass), paper.title.isEmpty() ? subjectOf(paper) : paper.title};
    pieces.removeAll(QString());
    const QString stem =
        safeInFileName(pieces.join(u'-')) + u'-' + (paper.isTest ? Text::tr("Test") : Text::tr("Worksheet")) + u'-';
    return {stem + Text::tr("All sheets"), stem + Text::tr("Answer key"), stem + Text::tr("Sheet") + u' ',
            stem + Text::tr("Sheets filled in")};
}

QStringList pdfNamesOf(const HandoutJob& job) {
    const PdfNames words = pdfWordsOf(job);
    QStringList files{words.allSheets + ".pdf", words.key + ".pdf"};
    const auto digits = std::max<qsizetype>(2, QString::number(job.names.size()).size());
    for (const QString& name : job.names) {
        files << words.sheet + QString::number(files.size() - 1).rightJustified(digits, u'0') +
                     (name.isEmpty() ? QString() : u'-' + safeInFileName(name)) + ".pdf";
    }
    return job.withSolutions ? files << words.solutions + ".pdf" : files;
}

/// Each file names its maker so. The mark depends on the file's name, so a teacher's renamed copy is not ours.
QString makersMark(const QString& fileName) {
    const QByteArray name = fileName.normalized(QString::NormalizationForm_C).toUtf8();
    return "QueueLab " +
           QString::fromLatin1(QCryptographicHash::hash(name, QCryptographicHash::Sha256).toHex().left(8));
}

/// A PDF that was commented on has a second ending, or another maker. Earlier releases left the plain name as their
/// mark.
bool isOursAndUntouched(const QFileInfo& info) {
    constexpr qint64 largest = 256 << 20;
    QFile file(info.filePath());
    if (info.isSymLink() || info.size() > largest || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray bytes = file.readAll();
    const auto isBy = [&bytes](const QString& maker) {
        return bytes.contains("/Creator (\xFE\xFF" + QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(maker)) + ')');
    };
    const QString mark = makersMark(info.fileName());
    return info.suffix() == u"xml" ? bytes.left(200).contains(mark.toUtf8())
                                   : (isBy(mark) || isBy("QueueLab")) && bytes.count("%%EOF") == 1;
}

/// Those whose names another set of this title could have.
QFileInfoList filesNamedLike(const HandoutJob& job, const QString& folder) {
    const PdfNames words = pdfWordsOf(job);
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        job.format == HandoutFormat::Pdf
            ? QString(R"((%1\d+(-.*)?|%2)\.pdf)")
                  .arg(QRegularExpression::escape(words.sheet), QRegularExpression::escape(words.solutions))
            : QRegularExpression::escape(stemOf(job)) + R"(-moodle(-\d+)?\.xml)"));
    QFileInfoList files = QDir(folder).entryInfoList(QDir::Files | QDir::System, QDir::Name);
    files.removeIf([&pattern](const QFileInfo& file) { return !file.fileName().contains(pattern); });
    return files;
}

QStringList olderFilesOf(const HandoutJob& job, const QString& folder) {
    QStringList names;
    for (const QFileInfo& file : filesNamedLike(job, folder)) {
        if (file.isFile() && isOursAndUntouched(file)) {
            names << file.fileName();
        }
    }
    return names;
}

QStringList removeLeftovers(const QString& folder, QStringList older, const QStringList& written) {
    QSet<QString> kept;
    for (const QString& name : written) {
        kept << name.normalized(QString::NormalizationForm_C);
    }
    older.removeIf([&](const QString& name) {
        QFile file(QDir(folder).filePath(name));
        // On a disk that ignores case, a new sheet can stand under an older name. Then its mark has changed.
        if (kept.contains(name.normalized(QString::NormalizationForm_C)) || !isOursAndUntouched(QFileInfo(file))) {
            return true;
        }
        if (!file.remove()) {
            throw WriteError(file.fileName(), file.errorString());
        }
        return false;
    });
    return older;
}

QByteArray renderSheets(Typesetter& typesetter, const QList<DealtSheet>& sheets, print::Pdf& pdf,
                        const std::function<void()>& noteOneDone) {
    for (const DealtSheet& sheet : sheets) {
        // On a printer that uses both sides, no student gets the start of the next one's sheet.
        if (pdf.add(typesetter.sheet(sheet), typesetter.footer(sheet)) % 2 == 1 && sheets.size() > 1) {
            pdf.add({print::text(Text::tr("Room for your working").toHtmlEscaped())}, typesetter.footer(sheet), false);
        }
        noteOneDone();
    }
    return pdf.finish();
}

QStringList addPdfs(const HandoutJob& job, const QList<DealtSheet>& sheets, FileBatch& batch, const JobReport& report) {
    const QStringList files = pdfNamesOf(job);
    std::atomic<Count> done = 0;
    const auto noteOneDone = [&] { report(++done, (job.withSolutions ? 3 : 2) * sheets.size()); };
    const auto addSheets = [&](Typesetter& typesetter, const QString& file, const QList<DealtSheet>& some) {
        print::Pdf pdf(paperTitle(job.paper), makersMark(file));
        batch.add(file, renderSheets(typesetter, some, pdf, noteOneDone));
    };
    // The long files come first, and the single sheets fill the gaps.
    enum Task : std::uint8_t { AllSheets, Solutions, Key, FirstShare };
    constexpr Count shares = 4;
    forEachInParallel(FirstShare + shares, ignoreProgress, [&](Count task) {
        const LanguageScope scope(*job.language);
        Typesetter typesetter(job.paper, task == Solutions ? Typesetter::Side::Answer : Typesetter::Side::Task);
        if (task == AllSheets || (task == Solutions && job.withSolutions)) {
            addSheets(typesetter, task == AllSheets ? files.front() : files.back(), sheets);
        } else if (task == Key) {
            print::Pdf pdf(answerKeyTitle(job.paper));
            pdf.add(answerKey(job.paper, sheets), "QueueLab · " + answerKeyTitle(job.paper));
            batch.add(files[1], pdf.finish());
        }
        for (Count index = task - FirstShare; index >= 0 && index < sheets.size(); index += shares) {
            addSheets(typesetter, files[index + 2], {sheets[index]});
        }
    });
    return files;
}

QStringList addMoodleFiles(const HandoutJob& job, const QList<DealtSheet>& sheets, FileBatch& batch,
                           const JobReport& report) {
    QStringList files;
    for (const QByteArray& questions : moodleParts(job.paper, sheets, report)) {
        files << stemOf(job) + (files.isEmpty() ? "-moodle.xml" : QString("-moodle-%1.xml").arg(files.size() + 1));
        batch.add(files.back(), moodleFile(questions, makersMark(files.back())));
    }
    return files;
}

} // namespace

QStringList HandoutJob::filesInTheWay(const QString& folder) const {
    QStringList found;
    if (format == Format::Pdf) {
        found = namesTakenIn(folder, pdfNamesOf(*this)) + olderFilesOf(*this, folder);
    } else { // How many parts there will be is not known yet.
        for (const QFileInfo& file : filesNamedLike(*this, folder)) {
            found << file.fileName();
        }
    }
    found.removeDuplicates();
    return found;
}

HandoutJob::Outcome HandoutJob::writeInto(const QString& folder, const JobReport& report) const {
    const LanguageScope scope(*language);
    FileBatch batch(folder);
    const QList<DealtSheet> sheets = dealSheets(paper, names, partOf(report, 0, 2));
    Outcome outcome{(format == Format::Pdf ? addPdfs : addMoodleFiles)(*this, sheets, batch, partOf(report, 1, 2)),
                    {},
                    {paperTitle(paper), paper.isTest, paper.set, {}, {}}};
    const QStringList older = olderFilesOf(*this, folder);
    batch.commit();
    outcome.removed = removeLeftovers(folder, older, outcome.files);
    for (const Lesson* lesson : paper.lessons()) {
        outcome.handedOut.lessons << lesson->id;
    }
    for (const DealtSheet& sheet : sheets) {
        outcome.handedOut.handouts << sheet.handout;
    }
    return outcome;
}

void noteInStoredClass(const QString& className, const HandedOut& handedOut) {
    if (std::optional<SchoolClass> stored = className.isEmpty() ? std::nullopt : storedClasses().find(className)) {
        stored->note(handedOut);
        storedClasses().save(*stored);
    }
}

} // namespace ql
