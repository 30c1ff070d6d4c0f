" Every file that vim reads or writes is asked of the simulated host, through the mailbox of serve-files.ts.
let s:exchange = fnameescape(s:folder . '/text')
let s:asked = 0

" Whether a file exists is for the simulated disk to say, and the exchange file is never the alternate one.
set writeany cpoptions-=a cpoptions-=A

function! s:Ask(question) abort
  let s:asked += 1
  let letter = s:folder . '/files/' . s:asked
  call writefile([json_encode(a:question)], letter . '.draft')
  call rename(letter . '.draft', letter . '.ask')
  while !filereadable(letter . '.answer')
    sleep 5m
  endwhile
  let answer = json_decode(join(readfile(letter . '.answer')))
  call delete(letter . '.answer')
  return has_key(answer, 'fault') ? {'kind': 'refused', 'reason': answer.fault} : answer
endfunction

" A full path is taken as typed, since vim would follow the links of the real disk.
function! s:FullName(name) abort
  return a:name =~# '^/' ? a:name : fnamemodify(a:name, ':p')
endfunction

function! s:Shown(name) abort
  return stridx(a:name, s:start.root) == 0 ? a:name[len(s:start.root):] : a:name
endfunction

function! s:Size() abort
  let file = s:folder . '/text'
  return printf('%dL, %dB', len(readfile(file)), getfsize(file))
endfunction

" Vim refuses to write a buffer whose name is that of a real file which is read-only, such as /etc/hosts.
function! s:Adopt(answer) abort
  let b:simulated_path = get(a:answer, 'path', '')
  if has_key(a:answer, 'inMirror') && stridx(expand('%:p'), s:start.root) != 0
    silent! noautocmd keepalt execute 'file' fnameescape(a:answer.inMirror)
  endif
endfunction

function! s:Fill(command) abort
  let levels = &l:undolevels
  setlocal modifiable noreadonly undolevels=-1
  silent %delete _
  if a:command !=# ''
    silent noautocmd keepalt execute a:command
    silent 1delete _
  endif
  let &l:undolevels = levels
  setlocal nomodified
endfunction

function! s:ListFolder(answer) abort
  let b:names = ['../'] + a:answer.names
  call s:Fill('put =b:names')
  let b:folder = a:answer.inMirror
  setlocal buftype=nofile bufhidden=wipe nomodifiable
  nnoremap <buffer> <silent> <CR> :execute 'edit' fnameescape(simplify(b:folder . '/' . getline('.')))<CR>
endfunction

function! s:Open(name) abort
  " Vim's own help.
  if stridx(resolve(s:FullName(a:name)), resolve($VIMRUNTIME) . '/doc/') == 0
    return s:Fill('read ++edit ' . fnameescape(a:name))
  endif
  let answer = s:Ask({'kind': 'open', 'name': s:FullName(a:name)})
  call s:Adopt(answer)
  if answer.kind ==# 'folder'
    return s:ListFolder(answer)
  endif
  call s:Fill(answer.kind ==# 'file' ? 'read ++edit ' . s:exchange : '')
  let &l:readonly = s:start.isReadOnly || answer.kind ==# 'refused' || !get(answer, 'isWritable', 1)
  silent execute 'doautocmd <nomodeline>' (answer.kind ==# 'file' ? 'BufReadPost' : 'BufNewFile')
  if answer.kind ==# 'file'
    let state = (&readonly ? '[readonly] ' : '') . s:Size()
  else
    let state = answer.kind ==# 'missing' ? '[New]' : '[' . substitute(answer.reason, 'denied', 'Denied', '') . ']'
  endif
  call s:SayLater('"' . s:Shown(a:name) . '" ' . state, 'None')
endfunction

function! s:Insert(name) abort
  " The mark is on line 1 for :0read too.
  let line = line("'[") == 1 && histget(':') =~# '^\s*0\s*r' ? 0 : line("'[")
  let answer = s:Ask({'kind': 'read', 'name': s:FullName(a:name)})
  if answer.kind !=# 'file'
    return s:Say("E484: Can't open file " . s:Shown(a:name), 'ErrorMsg')
  endif
  silent noautocmd keepalt execute line . 'read' s:exchange
  call s:SayLater('"' . s:Shown(a:name) . '" ' . s:Size(), 'None')
endfunction

function! s:Write(name, range, mode) abort
  let isOwn = a:range ==# '' && s:FullName(a:name) ==# s:FullName(expand('%'))
  let isForced = v:cmdbang
  let mode = isForced && a:mode ==# 'replace' ? 'force' : a:mode
  silent noautocmd keepalt execute a:range . 'write!' v:cmdarg s:exchange
  let question = {'kind': 'write', 'name': s:FullName(a:name), 'mode': mode, 'opened': get(b:, 'simulated_path', '')}
  let answer = s:Ask(question)
  if answer.kind ==# 'changed'
    if confirm("WARNING: The file has been changed since reading it!!!\nWrite it anyway?", "&yes\n&no", 2) != 1
      return
    endif
    let answer = s:Ask(extend(question, {'mode': 'force'}))
  endif
  if answer.kind ==# 'written'
    if isOwn
      call s:Adopt(answer)
      setlocal nomodified noreadonly
    endif
    let done = mode ==# 'append' ? 'appended' : 'written'
    return s:Say(printf('"%s" %s %s', s:Shown(a:name), s:Size(), done), 'None')
  endif
  if answer.kind ==# 'exists'
    let failure = 'E13: File exists (add ! to override)'
  else
    let failure = "E212: Can't open file for writing: " . answer.reason
  endif
  call s:SayLater(failure, 'ErrorMsg')
  " Or else :wq would quit. It stays by itself only for changes to the buffer's own file.
  if !(isOwn && &modified) && exists('*interrupt')
    call interrupt()
  endif
endfunction

function! s:Source(name) abort
  let answer = s:Ask({'kind': 'source', 'name': s:FullName(a:name)})
  if answer.kind !=# 'settings'
    return s:Say("E484: Can't open file " . s:Shown(a:name), 'ErrorMsg')
  endif
  for setting in answer.kept
    silent! execute setting
  endfor
  call s:Say(get(answer, 'notice', ''), 'WarningMsg')
endfunction

augroup SimulatedHost
  autocmd BufReadCmd * nested call s:Open(expand('<afile>'))
  autocmd FileReadCmd * call s:Insert(expand('<afile>'))
  autocmd BufWriteCmd * call s:Write(expand('<afile>'), '', 'replace')
  autocmd FileWriteCmd * call s:Write(expand('<afile>'), "'[,']", 'replace')
  autocmd FileAppendCmd * call s:Write(expand('<afile>'), "'[,']", 'append')
  autocmd SourceCmd */cka-trainer-*/disk/* nested call s:Source(expand('<afile>'))
augroup END

" In place of netrw, which would list the real disk.
command! -nargs=? Explore execute 'edit' fnameescape(<q-args> ==# '' ? expand('%:p:h') : <q-args>)
command! -nargs=? Sexplore split | Explore <args>
command! -nargs=? Vexplore vsplit | Explore <args>
