#include "ui/documents/workbook.h"

#include "core/files/output_file.h"
#include "ui/text/text.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <QtEndian>
#include <xlsxwriter.h>
#include <zlib.h>

#include <map>

namespace ql {

namespace {

class CellFormats {
public:
    explicit CellFormats(lxw_workbook* book) : book_(book) {}

    lxw_format* of(const SheetCell& cell) {
        const lxw_color_t fill = cell.fill.isValid() ? cell.fill.rgb() & RGB_MASK : 0;
        lxw_format*& format = formats_[{fill, cell.isShare}];
        if (format == nullptr) {
            format = workbook_add_format(book_);
            if (cell.fill.isValid()) {
                format_set_bg_color(format, fill);
            }
            if (cell.isShare) {
                format_set_num_format(format, "0%");
            }
        }
        return format;
    }

private:
    lxw_workbook* book_;
    std::map<std::pair<lxw_color_t, bool>, lxw_format*> formats_;
};

void writeText(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, QString text, lxw_format* format) {
    text.removeIf([](QChar letter) { return letter >= QChar(0xFFFE); }); // XML has no way to write these.
    text.truncate(32'767);                                               // A longer one would be left out.
    worksheet_write_string(sheet, row, column, text.toUtf8().constData(), format);
}

void fillSheet(lxw_workbook* book, const Sheet& table, CellFormats& formats) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.title.toUtf8().constData());
    lxw_format* heading = workbook_add_format(book);
    format_set_bold(heading);
    format_set_text_wrap(heading);
    format_set_align(heading, LXW_ALIGN_VERTICAL_TOP);
    worksheet_freeze_panes(sheet, 1, 1);
    for (qsizetype index = 0; index < table.headings.size(); ++index) {
        const auto column = static_cast<lxw_col_t>(index);
        writeText(sheet, 0, column, table.headings[index], heading);
        qsizetype widest = 14;
        lxw_row_t line = 0;
        for (const QList<SheetCell>& row : table.rows) {
            ++line;
            if (const SheetCell& cell = row[index]; cell.value.typeId() == QMetaType::QString) {
                writeText(sheet, line, column, cell.value.toString(), nullptr);
                widest = std::max(widest, cell.value.toString().size() + 2);
            } else if (cell.value.isValid()) {
                worksheet_write_number(sheet, line, column, cell.value.toDouble(), formats.of(cell));
            }
        }
        worksheet_set_column(sheet, column, column, std::min(static_cast<double>(widest), 80.0), nullptr);
    }
}

/// The library overlooks a failed write to its temporary files, and packs what is left of them.
bool holdsWholeXmlFiles(QByteArray zip) {
    constexpr qsizetype headerSize = 30;
    constexpr qsizetype trailerSize = 22;
    while (zip.size() > headerSize && zip.startsWith("PK\3\4")) {
        const char* header = zip.constData();
        const qsizetype start =
            headerSize + qFromLittleEndian<quint16>(header + 26) + qFromLittleEndian<quint16>(header + 28);
        QByteArray packed = zip.mid(start, qFromLittleEndian<quint32>(header + 18));
        QByteArray xml(qFromLittleEndian<quint32>(header + 22), '\0');
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(xml.data());
        stream.avail_out = static_cast<uInt>(xml.size());
        inflateInit2(&stream, -MAX_WBITS);
        inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
        QXmlStreamReader reader(xml);
        reader.readNextStartElement();
        reader.skipCurrentElement();
        if (reader.hasError()) {
            return false;
        }
        zip.remove(0, start + packed.size());
    }
    return zip.right(trailerSize).startsWith("PK\5\6");
}

} // namespace

void writeWorkbook(const QString& path, const QList<Sheet>& sheets) {
    // The library writes only to a named file, and in place.
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw WriteError(QDir::tempPath(), scratch.errorString());
    }
    QFile made(scratch.filePath("marks.xlsx"));
    lxw_workbook* book = workbook_new(QFile::encodeName(made.fileName()).constData());
    CellFormats formats(book);
    for (const Sheet& sheet : sheets) {
        fillSheet(book, sheet, formats);
    }
    const QByteArray archive =
        workbook_close(book) == LXW_NO_ERROR && made.open(QIODevice::ReadOnly) ? made.readAll() : QByteArray();
    if (!holdsWholeXmlFiles(archive)) {
        throw WriteError(
            path,
            Text::tr("There is no room for temporary files in %1.").arg(QDir::toNativeSeparators(QDir::tempPath())));
    }
    writeFile(path, archive);
}

} // namespace ql
