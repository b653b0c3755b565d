#include "ui/documents/handouts.h"

#include "core/files/file_batch.h"
#include "ui/documents/moodle.h"
#include "ui/documents/worksheet.h"
#include "ui/text/text.h"

namespace ql {

namespace {

QByteArray renderAllSheets(const Lesson& lesson, const QList<Handout>& handouts,
                           const std::function<void()>& noteOneDone) {
    Typesetter typesetter(lesson);
    print::Pdf pdf(lessonName(lesson));
    for (const Handout& handout : handouts) {
        // On a printer that uses both sides, no student gets the start of the next one's sheet.
        if (pdf.add(typesetter.sheet(handout), typesetter.footer(handout)) % 2 == 1 && handouts.size() > 1) {
            pdf.add({print::text(Text::tr("Room for your working").toHtmlEscaped())}, typesetter.footer(handout));
        }
        noteOneDone();
    }
    return pdf.finish();
}

QByteArray renderKey(const Lesson& lesson, const QList<Handout>& handouts, const std::function<void()>& noteOneDone) {
    Typesetter typesetter(lesson);
    print::Pdf pdf(Text::tr("Answer key"));
    pdf.add(typesetter.commonKey(), "QueueLab · " + Text::tr("Answer key"));
    for (const Handout& handout : handouts) {
        if (const print::Blocks key = typesetter.key(handout); !key.isEmpty()) {
            pdf.add(key, Text::tr("Answer key") + " · " + typesetter.footer(handout));
        }
        noteOneDone();
    }
    return pdf.finish();
}

} // namespace

QStringList HandoutJob::fileNames() const {
    const QString stem = safeInFileName(lesson.id.section(u':', lesson.isOwn() ? 1 : 0)) + u'-' + language->code;
    if (format == Format::Moodle) {
        return {stem + "-moodle.xml"};
    }
    QStringList files{stem + "-all-sheets.pdf", stem + "-key.pdf"};
    const auto digits = std::max<qsizetype>(2, QString::number(names.size()).size());
    for (const QString& name : names) {
        files << stem + "-sheet-" + QString::number(files.size() - 1).rightJustified(digits, u'0') +
                     (name.isEmpty() ? QString() : u'-' + safeInFileName(name)) + ".pdf";
    }
    return files;
}

void HandoutJob::writeInto(const QString& folder, const JobReport& report) const {
    const QList<Handout> handouts = handOut(lesson, names, set);
    const QStringList files = fileNames();
    FileBatch batch(folder);
    std::atomic<Count> done = 0;
    const auto noteOneDone = [&] { report(++done, 3 * handouts.size()); };
    const auto writeSheets = [&](qsizetype first, qsizetype step) {
        Typesetter typesetter(lesson);
        for (qsizetype index = first; index < handouts.size(); index += step) {
            print::Pdf pdf(lessonName(lesson));
            pdf.add(typesetter.sheet(handouts[index]), typesetter.footer(handouts[index]));
            batch.add(files[index + 2], pdf.finish());
            noteOneDone();
        }
    };
    // The two long files come first, and the single sheets fill the gaps.
    constexpr Count sheetShares = 4;
    forEachInParallel(
        format == Format::Moodle ? 1 : 2 + sheetShares, [](Count, Count) {},
        [&](Count task) {
            const LanguageScope scope(*language);
            if (format == Format::Moodle) {
                batch.add(files.front(), renderMoodle(lesson, handouts, report));
            } else if (task < 2) {
                batch.add(files[task], (task == 0 ? renderAllSheets : renderKey)(lesson, handouts, noteOneDone));
            } else {
                writeSheets(task - 2, sheetShares);
            }
        });
    batch.commit();
}

} // namespace ql
