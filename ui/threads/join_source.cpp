#include "ui/threads/join_source.h"

#include "core/files/text_file.h"

namespace ql::threads {
namespace {

std::optional<Line> lineOf(const QString& code) {
    for (const auto& [call, line] : {std::pair{u"leadOrFollow(", Line::Join},
                                     {u".wait(", Line::Sleep},
                                     {u".select(", Line::Select},
                                     {u"promoteNewLeader(", Line::Promote},
                                     {u"take(", Line::Take},
                                     {u".resume(", Line::Resume},
                                     {u"process(", Line::Process}}) {
        if (code.contains(QStringView(call))) {
            return line;
        }
    }
    return std::nullopt;
}

} // namespace

const QList<SourceLine>& joinSource() {
    static const QList<SourceLine> source = [] {
        const QString file = readTextFile(":/core/pool/thread_pool.h");
        const qsizetype begin = file.indexOf(u"    void join(");
        const qsizetype end = file.indexOf(u"\n    }\n", begin) + 6;
        QList<SourceLine> lines;
        for (const QString& code : file.sliced(begin, end - begin).split(u'\n')) {
            lines.append({code.mid(4).replace("    ", "  "), lineOf(code)});
        }
        return lines;
    }();
    return source;
}

} // namespace ql::threads
