<# What a worksheet and an answer slip both print. #>
<% from "documents/blocks.typ" import person %>

<% macro start(sheet, plain) %>
#set page(footer: footer[Sheet #<< sheet.id >>])
#counter(page).update(1)
<% if not plain %>
#scannable(<< sheet.id >>)
<% endif %>
#masthead(<< sheet.id >>, << person(sheet.name) if sheet.name else "none" | safe >>, << sheet.roll >>, << sheet.out_of >>, <% if sheet.code %>code(<< sheet.code.url >>, (
<% for row in sheet.code.rows %>(<% for run in row %><< run >>, <% endfor %>), <% endfor %>
))<% else %>none<% endif %>)
<% endmacro %>

<% macro entry(task) %>entry(<< task.label >>, (<% for field, words in task.entry.ticks %>(<< field >>, [<< words | inline >>]), <% endfor %>), (<% for field, words in task.entry.boxes %>(<< field >>, [<< words | inline >>]), <% endfor %>), [<< task.entry.after | inline >>], << task.entry.caption >>)<% endmacro %>
